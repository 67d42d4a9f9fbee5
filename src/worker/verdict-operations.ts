import { judgingPool } from '../core/evaluation/pool.ts';
import { precisionCurves, type Curve, type CurvePoint } from '../core/evaluation/precision.ts';
import type { Verdict } from '../core/evaluation/verdicts.ts';
import { toSpreadsheetCsv } from '../core/formats/delimited.ts';
import { normalisePhrase } from '../core/text/normalise.ts';
import { allUserVerdicts, saveVerdict } from '../store/verdicts.ts';
import type { StudyContext } from './context.ts';
import { loadJudgements, type Judgement, type JudgementOf } from './judgements.ts';
import type { OpenCorpus, Query } from './open-corpus.ts';

/** How much of the pooled top k is judged, and by whom. */
export interface Coverage {
  pool: number;
  byUser: number;
  byModel: number;
}

export interface MeasureResult extends Curve {
  topFive: { expression: string; judgement?: Judgement }[];
}

const MOST_POINTS = 1000;

/** A chart cannot show more points than this. The early ones, where a curve moves most, all stay. */
function thinned(points: CurvePoint[]): CurvePoint[] {
  const step = Math.ceil(points.length / MOST_POINTS);
  return points.filter(({ k }) => k <= 500 || k % step === 0 || k === points.length);
}

function coverageOf(pool: readonly string[], judgementOf: JudgementOf): Coverage {
  const judged = pool.flatMap((expression) => judgementOf(expression) ?? []);
  const byModel = judged.filter(({ modelLabelled }) => modelLabelled).length;
  return { pool: pool.length, byUser: judged.length - byModel, byModel };
}

export function verdictOperations(context: StudyContext, open: OpenCorpus) {
  const load = (query: Query) => Promise.all([open.candidates(query), loadJudgements(context, query.settings)]);

  return {
    /** What the user has not judged. Candidates with no verdict at all come first, since they leave gaps in the chart. */
    async judgingQueue(query: Query): Promise<{ queue: string[]; coverage: Coverage }> {
      const [candidates, judgementOf] = await load(query);
      const pool = judgingPool(candidates, query.settings);
      const unjudged = pool.filter((expression) => !judgementOf(expression));
      const modelLabelled = pool.filter((expression) => judgementOf(expression)?.modelLabelled);
      return { queue: [...unjudged, ...modelLabelled], coverage: coverageOf(pool, judgementOf) };
    },

    saveVerdict: (kind: string, expression: string, verdict?: Verdict) =>
      saveVerdict(context.db, kind, normalisePhrase(expression), verdict),

    async comparison(query: Query): Promise<{ results: MeasureResult[]; coverage: Coverage }> {
      const [candidates, judgementOf] = await load(query);
      const curves = precisionCurves(candidates, (expression) => judgementOf(expression)?.verdict, query.settings);
      return {
        results: curves.map(({ measure, points }) => ({
          measure,
          points: thinned(points),
          topFive: candidates.top(measure, 5).map((expression) => ({ expression, judgement: judgementOf(expression) })),
        })),
        coverage: coverageOf(judgingPool(candidates, query.settings), judgementOf),
      };
    },

    async exportVerdicts(): Promise<Blob> {
      const rows = [...(await allUserVerdicts(context.db))].flatMap(([kind, verdicts]) =>
        Array.from(verdicts, (row) => [...row, kind]),
      );
      return new Blob([toSpreadsheetCsv([['expression', 'verdict', 'kind'], ...rows])], { type: 'text/csv' });
    },
  };
}
