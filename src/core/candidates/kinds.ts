/** A kind of expression. */
export interface Kind {
  label: string;
  /** Marks it in running text. */
  code: string;
  example?: string;
  /** In the notation of docs/kinds.md. */
  pattern: string;
  /** Further patterns, too loose for a ranked list, that detection weighs case by case. */
  loosePattern?: string;
  /** It may also be written with a hyphen or as one word. */
  joins?: boolean;
  /** Its parts are equals, so an inflection that both have belongs to it: ভেবে চিন্তে, ঘরে ঘরে. */
  parallel?: boolean;
}

/** Other taggers give AUX to the vector and light verbs that Juti tags VERB. */
const VERB = 'VERB|AUX';
const VECTORS = 'যাওয়া|আসা|দেওয়া|নেওয়া|ফেলা|ওঠা|পড়া|তোলা|রাখা|বসা|থাকা|রওয়া|চলা|আনা|বেড়ানো|দেখা|দাঁড়ানো|মরা|পাঠানো|ধরা';
const MODIFIER_NOUN = 'NOUN[Case=Nom|Gen]';
/** Common words that begin or end the name of a place or body. */
const NAME_STARTS = 'নতুন|নয়া|উত্তর|দক্ষিণ|পূর্ব|পশ্চিম|মধ্য|পুরান|পুরোনো';
const NAME_ENDS =
  `বিশ্ববিদ্যালয়|কলেজ|স্কুল|বিদ্যালয়|একাডেমি|ইনস্টিটিউট|হাসপাতাল|ব্যাংক|কোম্পানি|লিমিটেড|ক্লাব|লীগ|পার্টি|পরিষদ|সমিতি|
  সংঘ|কমিশন|কর্পোরেশন|মন্ত্রণালয়|সাম্রাজ্য|সাগর|মহাসাগর|উপসাগর|দ্বীপপুঞ্জ|স্টেডিয়াম|বিমানবন্দর|রোড|সেতু|কাপ|পুরস্কার`.replace(
    /\s/g,
    '',
  );

const REGISTRY = {
  'noun-verb': { label: 'Noun + verb', code: 'NV', example: 'মাথা ঘামানো', pattern: `NOUN ${VERB}` },
  'adjective-verb': { label: 'Adjective + verb', code: 'AV', example: 'লাল হওয়া', pattern: `ADJ ${VERB}` },
  'adverb-verb': { label: 'Adverb + verb', code: 'DV', example: 'জোরে হাঁটা', pattern: `ADV ${VERB}` },
  'noun-noun': {
    label: 'Noun + noun',
    code: 'NN',
    example: 'শেয়ার বাজার',
    pattern: `${MODIFIER_NOUN} NOUN : different-lemmas`,
    joins: true,
  },
  'adjective-noun': { label: 'Adjective + noun', code: 'AN', example: 'কালো টাকা', pattern: 'ADJ NOUN', joins: true },
  'compound-verb': {
    label: 'Compound verb',
    code: 'CV',
    example: 'খেয়ে ফেলা',
    pattern: `${VERB}[VerbForm=Conv,Aspect=Perf] ${VERB}(${VECTORS}) : different-words`,
  },
  'verb-verb': {
    label: 'Verb + verb',
    code: 'VV',
    example: 'ভেবে চিন্তে',
    pattern: `VERB[VerbForm=Conv] VERB(!${VECTORS}) : same-inflection different-lemmas
      VERB[VerbForm=Fin|Inf|Vnoun] VERB : same-inflection different-lemmas
      VERB[VerbForm=Vnoun,Case=Nom] VERB[VerbForm=Vnoun] : different-lemmas`,
    joins: true,
    parallel: true,
  },
  coordinate: {
    label: 'Coordinate nouns',
    code: 'CO',
    example: 'মা বাবা',
    pattern: `NOUN[Case=Nom] NOUN : coordinated
      NOUN[Case=Loc] NOUN : coordinated same-inflection`,
    joins: true,
    parallel: true,
  },
  reduplication: {
    label: 'Reduplication',
    code: 'RE',
    example: 'ধীরে ধীরে',
    pattern: '* * : same-word; * * : echo',
    // Older print writes ২ for a repeated word.
    loosePattern: 'NOUN|ADJ|ADV|VERB NUM(২)',
    joins: true,
    parallel: true,
  },
  name: {
    label: 'Name',
    code: 'NA',
    example: 'নতুন দিল্লী',
    pattern: `PROPN[Case=Nom] PROPN : different-lemmas
      PROPN[Case=Nom] NOUN(${NAME_ENDS})
      ADJ|NOUN(${NAME_STARTS})[Case=Nom] PROPN`,
    loosePattern: 'PROPN[Case=Nom] NOUN; NOUN|ADJ[Case=Nom] PROPN',
  },
  trigram: {
    label: 'Trigram',
    code: 'TR',
    example: 'আকাশ থেকে পড়া',
    pattern: `NOUN|ADJ|ADV NOUN ${VERB}
      NOUN ADP|ADJ ${VERB}
      NOUN ${VERB}[VerbForm=Conv,Aspect=Perf] ${VERB}(!${VECTORS})
      ADJ|NOUN[Case=Nom|Gen] ADJ|NOUN[Case=Nom|Gen] NOUN
      PROPN[Case=Nom] PROPN[Case=Nom] PROPN`,
  },
} satisfies Record<string, Kind>;

export type KindId = keyof typeof REGISTRY;
export const KINDS: Record<KindId, Kind> = REGISTRY;
export const KIND_IDS = Object.keys(KINDS) as KindId[];

export const isKindId = (id: string): id is KindId => Object.hasOwn(KINDS, id);

/** A built-in kind by its id, or the user's own by its name and pattern. */
export function kindOf({ kind, pattern = '' }: { kind: string; pattern?: string }): Kind {
  return isKindId(kind) && !pattern ? KINDS[kind] : { label: kind, code: kind, pattern };
}
