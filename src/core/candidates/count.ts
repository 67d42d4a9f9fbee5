import type { Shard } from '../corpus/shard.ts';
import type { CountSettings } from '../settings.ts';
import { PairMatcher } from './match.ts';
import { PairTableBuilder, type PairTable } from './pair-table.ts';

/** The counts of a sample's pairs by their first word, by their second, and in all. */
class Marginals {
  readonly f1: number[] = [];
  readonly f2: number[] = [];
  n = 0;

  makeRoom(words: number): void {
    while (this.f1.length < words) {
      this.f1.push(0);
      this.f2.push(0);
    }
  }
}

/** Counts every pair of a kind by citation form. No frequency filter applies here. */
export function countPairs(shards: readonly Shard[], settings: CountSettings): PairTable {
  const builder = new PairTableBuilder();
  const marginals = new Marginals();
  /** For each first word, the second word of each occurrence. */
  const partners: number[][] = [];

  for (const shard of shards) {
    const matcher = new PairMatcher(shard, settings);
    const { tokens } = shard;
    const wordIds = new Int32Array(shard.terms.tags.length).fill(-1);
    const wordAt = (position: number): number => {
      const term = tokens[position];
      if (wordIds[term] < 0) {
        wordIds[term] = builder.wordId(matcher.citation(term));
        marginals.makeRoom(builder.wordCount);
        while (partners.length < builder.wordCount) partners.push([]);
      }
      return wordIds[term];
    };
    const addToSample = (first: number, second: number): void => {
      if (matcher.canBeFirst(first)) marginals.f1[wordAt(first)]++;
      if (matcher.canBeSecond(second)) marginals.f2[wordAt(second)]++;
      marginals.n++;
    };
    for (const passage of shard.passages) {
      matcher.forEachPair(passage, (first, second) => {
        partners[wordAt(first)].push(wordAt(second));
        if (settings.sample === 'kind') addToSample(first, second);
      });
      if (settings.sample === 'all') matcher.forEachWordPair(passage, addToSample);
    }
  }

  const tally = new Uint32Array(builder.wordCount);
  partners.forEach((seconds, first) => {
    for (const second of seconds) tally[second]++;
    for (const second of seconds) {
      if (tally[second] === 0) continue;
      builder.add(first, second, {
        f: tally[second],
        f1: marginals.f1[first],
        f2: marginals.f2[second],
        n: marginals.n,
      });
      tally[second] = 0;
    }
  });
  return builder.finish();
}
