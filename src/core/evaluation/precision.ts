import type { Candidates } from '../candidates/candidates.ts';
import type { MeasureId } from '../measures/registry.ts';
import type { Settings } from '../settings.ts';
import { isValid, type Verdict } from './verdicts.ts';

export interface Estimate {
  precision: number;
  low: number;
  high: number;
}

export interface CurvePoint {
  k: number;
  judged: number;
  /** Absent while none of the top k is judged. */
  estimate?: Estimate;
}

export interface Curve {
  measure: MeasureId;
  points: CurvePoint[];
}

const Z_95 = 1.959963984540054;

/** A binomial proportion with Wilson's 95% score interval. */
export function estimateProportion(successes: number, trials: number): Estimate {
  const centre = successes + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4);
  const scale = trials + Z_95 ** 2;
  return {
    precision: successes / trials,
    low: successes === 0 ? 0 : (centre - reach) / scale,
    high: successes === trials ? 1 : (centre + reach) / scale,
  };
}

/** Precision at every k for each measure. An unjudged candidate counts as neither valid nor invalid. */
export function precisionCurves(
  candidates: Candidates,
  verdictOf: (expression: string) => Verdict | undefined,
  { measures, top, validVerdicts }: Pick<Settings, 'measures' | 'top' | 'validVerdicts'>,
): Curve[] {
  return measures.map((measure) => {
    let judged = 0;
    let valid = 0;
    const points = candidates.top(measure, top).map((expression, index) => {
      const verdict = verdictOf(expression);
      if (verdict) judged++;
      if (verdict && isValid(verdict, validVerdicts)) valid++;
      return { k: index + 1, judged, estimate: judged > 0 ? estimateProportion(valid, judged) : undefined };
    });
    return { measure, points };
  });
}
