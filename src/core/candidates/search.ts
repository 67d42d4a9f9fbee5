import { searchFor } from '../bengali/search-pattern.ts';
import type { MeasureId } from '../measures/registry.ts';
import type { Candidates } from './candidates.ts';

export interface Listing {
  sort: MeasureId | 'expression';
  /** Against the usual order, which is best first, or alphabetical. */
  reversed: boolean;
  search: string;
}

/** The candidates in order, and among them the positions of those that contain every word searched for. */
export function listCandidates(
  candidates: Candidates,
  { sort, reversed, search }: Listing,
): { order: readonly number[]; found: number[] } {
  const { expressions } = candidates;
  const order = sort === 'expression' ? candidates.alphabetical() : candidates.ranking(sort);
  const matches = searchFor(search);
  const found: number[] = [];
  order.forEach((index, position) => {
    if (matches(expressions[index])) found.push(position);
  });
  return { order, found: reversed ? found.reverse() : found };
}
