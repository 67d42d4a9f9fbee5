import type { Ending } from './endings.ts';
import { finalOf, syllableCount } from './letters.ts';
import { Source, type Reading } from './reading.ts';
import { Tag } from './tags.ts';
import { Series } from './verb-endings.ts';

/** A vowel sign or hasanta where no spelling allows one, as scanning leaves them. */
const MALFORMED = /[\u09be-\u09cd\u0981-\u0983আ-ঔ][\u09be-\u09cc]|[\u09be-\u09cc]\u09cd/;

export function isMalformed(word: string): boolean {
  return MALFORMED.test(word);
}

/** Word ends that belong to an unknown stem more often than to an ending: স্ক্যানার, ইউনিভার্সিটি. */
const LIKELY_STEM_END = /(?:[^তয়ক]ার|[^্]ার[ইও]|ুরে?|োরে?|িটি|[^ীরক]রা|[াো]রে|টে|টো|[ািো][ইও]|্[^্]+[^ািীুে]টা)$/;

/** An unknown word as a noun, less its longest ending unless that looks like part of the word. */
export function guessNoun(word: string, endings: readonly Ending[]): Reading | undefined {
  if (LIKELY_STEM_END.test(word)) return undefined;
  for (const { noun, length } of endings.toReversed()) {
    const lemma = word.slice(0, word.length - length);
    if (length > 0 && noun && noun.after & finalOf(lemma) && isWholeStem(lemma)) {
      return { tag: Tag.NOUN, lemma, features: noun.features, source: Source.Ending };
    }
  }
  return undefined;
}

function isWholeStem(stem: string): boolean {
  return syllableCount(stem) >= 2 && !/[\u09cd-]$/.test(stem);
}

/** Stem ends that mark a verb whatever its root, and the end of the verbal noun that they imply. */
const VERB_STEM_ENDS: readonly (readonly [series: number, stemEnd: string, lemmaEnd: string])[] = [
  [Series.Perfect, 'াইয়া', 'ানো'],
  [Series.Perfect, 'িয়া', 'া'],
  [Series.Perfect, 'িয়ে', 'ানো'],
  [Series.Progressive, 'াইতে', 'ানো'],
  [Series.Progressive, 'িতে', 'া'],
  [Series.Progressive, 'াচ্', 'ানো'],
  [Series.Past, 'াই', 'ানো'],
  [Series.Future, 'াই', 'ানো'],
  [Series.Past, 'ি', 'া'],
  [Series.Future, 'ি', 'া'],
];
const LONGEST_ROOT = 7;

/** An unknown word as a form of a verb that the lexicon lacks. */
export function guessVerb(word: string, endings: readonly Ending[]): Reading | undefined {
  for (const { verb, length } of endings) {
    const end = word.length - length;
    for (const [series, stemEnd, lemmaEnd] of VERB_STEM_ENDS) {
      const features = verb[series];
      const rootLength = end - stemEnd.length;
      if (!features || rootLength < 2 || rootLength > LONGEST_ROOT || !word.startsWith(stemEnd, rootLength)) continue;
      if (word.includes('-')) return undefined;
      return { tag: Tag.VERB, lemma: word.slice(0, rootLength) + lemmaEnd, features, source: Source.Ending };
    }
  }
  return undefined;
}
