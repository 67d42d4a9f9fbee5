import { combine } from './text/hash.ts';

/** Repeatable numbers in [0, 1). */
export function seededRandom(seed: number): () => number {
  let step = 0;
  return () => combine(combine(seed, ++step), step) / 2 ** 30;
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const keys = items.map(random);
  return items
    .map((_, index) => index)
    .sort((a, b) => keys[a] - keys[b])
    .map((index) => items[index]);
}
