import { syllableCount } from '../bengali/letters.ts';
import { isGuess } from '../bengali/reading.ts';
import { Tag } from '../bengali/tags.ts';
import { termFrequencies } from '../corpus/shard.ts';
import type { CorpusWords } from './corpus-words.ts';
import { partsAt, type CountColumns } from './count-columns.ts';
import type { ShardWords } from './shard-words.ts';

/** Compounds that are also written as one word: their parts, by that word. */
export type SolidSpellings = ReadonlyMap<string, readonly string[]>;

/** A word this much commoner than its spaced spelling is one word, and the spaces are slips: সা হেব. */
const MOST_SOLID_PER_SPACED = 20;

/** What to look a term up by. A name or a finite verb spells two words only by chance. */
export function solidKey({ tags, lemmas }: ShardWords, term: number): string | undefined {
  return tags[term] === Tag.NOUN || tags[term] === Tag.ADJ || tags[term] === Tag.ADV
    ? lemmas.get(term).replace('-', '')
    : undefined;
}

/** Very short parts spell other words by chance. */
export const canBeSolid = (parts: readonly string[]): boolean => parts.length === 2 && syllableCount(parts[1]) >= 2;

/** A solid word counts toward a compound only if the corpus also writes that apart, or with a hyphen. */
export function findSolidSpellings(corpus: CorpusWords, apart: CountColumns): SolidSpellings {
  const frequencies = new Map<string, number>();
  const known = new Set<string>();
  for (const words of corpus.shards) {
    termFrequencies(words.shard).forEach((count, term) => {
      const key = count > 0 ? solidKey(words, term) : undefined;
      if (key) frequencies.set(key, count + (frequencies.get(key) ?? 0));
      if (count > 0 && !isGuess(words.shard.terms.sources[term])) known.add(words.lemmas.get(term));
    });
  }
  const spellings = new Map<string, string[]>();
  apart.counts.f.forEach((f, row) => {
    const parts = partsAt(apart, row);
    const solid = parts.join('');
    const frequency = frequencies.get(solid);
    if (!frequency || frequency > f * MOST_SOLID_PER_SPACED || !canBeSolid(parts) || !known.has(parts[1])) return;
    // Where two compounds give one spelling, the choice must not depend on the order of the texts.
    if (parts[0].length > (spellings.get(solid)?.[0].length ?? 0)) spellings.set(solid, parts);
  });
  return spellings;
}
