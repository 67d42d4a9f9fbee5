import type { Candidates } from '../candidates/candidates.ts';
import type { Curve } from '../evaluation/precision.ts';
import { MEASURE_IDS } from '../measures/registry.ts';
import type { Cell } from './delimited.ts';

const SCORED = MEASURE_IDS.filter((id) => id !== 'frequency');

/** Six decimals, or six significant digits for a score near zero. */
function rounded(score: number): number {
  return Math.abs(score) >= 0.1 ? Math.round(score * 1e6) / 1e6 : Number(score.toPrecision(6));
}

export function* candidateRows(candidates: Candidates, order: Iterable<number>): Generator<Cell[]> {
  yield ['expression', 'frequency', 'f1', 'f2', 'N', ...SCORED];
  const scores = SCORED.map((id) => candidates.scores(id));
  for (const index of order) {
    const { f, f1, f2, n } = candidates.counts(index);
    yield [candidates.expressions[index], f, f1, f2, n, ...scores.map((column) => rounded(column[index]))];
  }
}

export function* curveRows(curves: readonly Curve[]): Generator<Cell[]> {
  yield ['measure', 'k', 'precision', 'judged', 'low', 'high'];
  for (const { measure, points } of curves) {
    for (const { k, judged, estimate } of points) {
      const [precision, low, high] = estimate
        ? [estimate.precision, estimate.low, estimate.high].map(rounded)
        : ['', '', ''];
      yield [measure, k, precision, judged, low, high];
    }
  }
}
