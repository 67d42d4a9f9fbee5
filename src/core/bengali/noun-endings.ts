import { Final, finalOf, syllableCount } from './letters.ts';
import { joinFeatures } from './reading.ts';

export interface NounEnding {
  text: string;
  features: string;
  /** The stem finals that it follows. */
  after: number;
}

const { Consonant, A, OtherVowel, Diphthong, Any } = Final;
const VOWEL = A | OtherVowel | Diphthong;

const endings = (features: string, byFinal: Record<string, number>): NounEnding[] =>
  Object.entries(byFinal).flatMap(([texts, after]) => texts.split(' ').map((text) => ({ text, features, after })));

const CASES = [
  ...endings('Case=Gen', { 'ের': Consonant, র: VOWEL, য়ের: A | Diphthong, এর: Diphthong, '-এর -র -য়ের': Any }),
  ...endings('Case=Loc', {
    'ে েতে': Consonant,
    য়: A | OtherVowel,
    তে: VOWEL,
    'য়ে য়েতে': A | Diphthong,
    এ: Diphthong,
    '-এ -তে -য় -য়ে': Any,
  }),
  ...endings('Case=Acc', { 'কে -কে': Any, 'েরে': Consonant, রে: VOWEL }),
];

/** Classifiers and plurals that a case ending may follow. */
const DETERMINERS = [
  ...endings('Definite=Def', { 'টা টি টী টে টো টুকু খানা খানি গাছা গাছি -টা -টি': Any }),
  ...endings('Number=Plur', { 'গুলো গুলি গুলা গুলিন গণ সমূহ বৃন্দ সকল -গুলো -গুলি': Any }),
];

const FUSED_PLURALS = [
  ...endings('Number=Plur', { রা: Any, 'েরা': Consonant, য়েরা: A | Diphthong }),
  ...endings('Case=Gen|Number=Plur', { 'দের দিগের -দের': Any, 'েদের': Consonant, য়েদের: A | Diphthong }),
  ...endings('Case=Acc|Number=Plur', { 'দেরকে দিগকে দিগে': Any }),
];

export const NOUN_ENDINGS: readonly NounEnding[] = [
  ...CASES,
  ...FUSED_PLURALS,
  ...DETERMINERS,
  ...DETERMINERS.flatMap((determiner) =>
    CASES.filter(({ text, after }) => after & finalOf(determiner.text) && !/^(?:-|য়ে)/.test(text)).map(
      ({ text, features }) => ({
        text: determiner.text + text,
        features: joinFeatures(determiner.features, features),
        after: determiner.after,
      }),
    ),
  ),
];

/** The shape of a stem before an ending that starts with a vowel: জগৎ, জগতের. */
export function obliqueStem(lemma: string): string {
  if (lemma.endsWith('ৎ')) return `${lemma.slice(0, -1)}ত`;
  return lemma.endsWith('ং') && syllableCount(lemma) === 1 ? `${lemma.slice(0, -1)}ঙ` : lemma;
}

/** The standard singular of a noun in the case that `features` names: মনেতে and মনটায় give মনে. */
export function inCase(lemma: string, features: string): string {
  if (features.includes('Case=Acc')) return `${lemma}কে`;
  const genitive = features.includes('Case=Gen');
  if (!genitive && !features.includes('Case=Loc')) return lemma;
  const stem = obliqueStem(lemma);
  const final = finalOf(stem);
  if (final === Consonant) return stem + (genitive ? 'ের' : 'ে');
  if (final === Diphthong || (final === A && syllableCount(stem) === 1)) return stem + (genitive ? 'য়ের' : 'য়ে');
  if (genitive) return `${stem}র`;
  return stem + (final === A || stem.endsWith('ো') ? 'য়' : 'তে');
}
