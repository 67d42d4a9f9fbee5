import { joinFeatures } from './reading.ts';

/**
 * A verb form is a stem and an ending from that stem's series. চলিত and সাধু differ only in the stem:
 * কর-ছে and করিতে-ছে, করে-ছিল and করিয়া-ছিল. Where two series give one spelling, the earlier is preferred.
 */
export const Series = {
  Perfect: 0,
  Progressive: 1,
  Past: 2,
  Future: 3,
  VowelPresent: 4,
  VerbalNoun: 5,
  RaisedPresent: 6,
  PlainPresent: 7,
  FutureImperative: 8,
} as const;

export interface VerbEnding {
  text: string;
  features: string;
  series: number;
}

/** Features, and their endings separated by spaces; ∅ is the empty ending. */
type Table = Record<string, string>;

const finite = (shared: string, table: Table): Table =>
  Object.fromEntries(Object.entries(table).map(([own, texts]) => [joinFeatures('VerbForm=Fin', shared, own), texts]));

const pastPersons = (...markers: string[]): Table => {
  const marked = (persons: string) =>
    markers.flatMap((marker) => persons.split(' ').map((person) => marker + person.replace('∅', ''))).join(' ');
  return {
    'Person=1': marked('াম ুম েম'),
    'Person=2': marked('ে ি া'),
    'Person=3': marked('∅ ো েক'),
    'Polite=Form': marked('েন'),
  };
};

/** Older Calcutta speech has চ for ছ (করচে), and Dhaka's has স (করসে). */
const withAspect = (aspect: string): Table => ({
  ...finite(`Aspect=${aspect}|Tense=Pres`, {
    'Person=1': 'ছি চি সি',
    'Person=2': 'ছ ছো ছিস ছস চ চো চিস সো সিস সস',
    'Person=3': 'ছে চে সে',
    'Polite=Form': 'ছেন চেন সেন',
  }),
  ...finite(`Aspect=${aspect}|Tense=Past`, pastPersons('ছিল', 'সিল')),
});

const TABLES: Record<keyof typeof Series, Table> = {
  Perfect: { 'Aspect=Perf|VerbForm=Conv': '∅', ...withAspect('Perf') },
  Progressive: withAspect('Prog'),
  Past: {
    'VerbForm=Inf': 'তে',
    'Mood=Cnd|VerbForm=Conv': 'লে',
    ...finite('Tense=Past', { ...pastPersons('ল'), 'Person=1': 'লাম লুম লেম নু', 'Person=2': 'লি লা' }),
    ...finite('Aspect=Hab|Tense=Past', { ...pastPersons('ত'), 'Person=2': 'তিস তা', 'Person=3': 'ত তো' }),
  },
  Future: {
    ...finite('Tense=Fut', { 'Person=1': 'ব বো মু', 'Person=2': 'বি বা', 'Person=3': 'বে বেক', 'Polite=Form': 'বেন' }),
    'Case=Gen|VerbForm=Vnoun': 'বার',
    'VerbForm=Inf': 'বারে',
    'VerbForm=Conv': 'বামাত্র',
  },
  VowelPresent: {
    ...finite('Tense=Pres', { 'Person=1': 'ই', 'Person=2': 'ও স', 'Person=3': 'য়', 'Polite=Form': 'ন' }),
    ...finite('Mood=Imp', { 'Person=2': 'ইও ইয়ো ইস', 'Person=3': 'ক উক', 'Polite=Form': 'উন' }),
  },
  VerbalNoun: {
    'VerbForm=Vnoun': '∅',
    'Case=Gen|VerbForm=Vnoun': 'র',
    'Case=Loc|VerbForm=Vnoun': 'য় তে',
    'Case=Acc|VerbForm=Vnoun': 'কে টাকে',
    'Definite=Def|VerbForm=Vnoun': 'টা',
    'VerbForm=Conv': 'মাত্র',
  },
  RaisedPresent: {
    ...finite('Tense=Pres', { 'Person=1': 'ি ুম', 'Person=2': 'িস' }),
    ...finite('Mood=Imp', { 'Person=2': 'িও িয়ো', 'Person=3': 'ুক', 'Polite=Form': 'ুন' }),
  },
  PlainPresent: finite('Tense=Pres', { 'Person=2': '∅ ো', 'Person=3': 'ে', 'Polite=Form': 'েন' }),
  FutureImperative: finite('Mood=Imp', { 'Person=2': 'ো' }),
};

const AFFIRMATIVE = Object.entries(TABLES).flatMap(([name, table]) =>
  Object.entries(table).flatMap(([features, texts]) =>
    texts
      .split(' ')
      .map((text) => ({ text: text.replace('∅', ''), features, series: Series[name as keyof typeof Series] })),
  ),
);

/** Negators written solid with a finite verb: করেনি, জানিনে, পারিবনা. */
const NEGATED = AFFIRMATIVE.filter(({ features }) => features.includes('VerbForm=Fin')).flatMap((ending) => {
  const features = joinFeatures(ending.features, 'Polarity=Neg');
  const simplePresent = features.includes('Tense=Pres') && !features.includes('Aspect');
  const negators = simplePresent ? ['না', 'নে', 'নি', 'নাই'] : ['না', 'নে'];
  return ending.text ? negators.map((negator) => ({ ...ending, text: ending.text + negator, features })) : [];
});

export const VERB_ENDINGS: readonly VerbEnding[] = [...AFFIRMATIVE, ...NEGATED];
