import type { Candidates } from '../candidates/candidates.ts';
import type { Settings } from '../settings.ts';
import { combine, hashText } from '../text/hash.ts';

/** The top k of all the compared measures, once each, in a fixed order that says nothing of any score. */
export function judgingPool(candidates: Candidates, { measures, top }: Pick<Settings, 'measures' | 'top'>): string[] {
  const pool = new Set(measures.flatMap((measure) => candidates.top(measure, top)));
  // Hashed once more, so that the order differs from the one that breaks ties in rankings.
  return Array.from(pool, (expression) => ({ expression, place: combine(hashText(expression), 1) }))
    .sort((a, b) => a.place - b.place)
    .map(({ expression }) => expression);
}
