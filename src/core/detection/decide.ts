import { WEIGHT_SCALE } from '../bengali/weights.ts';
import { KINDS } from '../candidates/kinds.ts';
import { ASSOCIATION_ROW, type Evidence } from './evidence.ts';
import type { Reason } from './mark.ts';

/** The first weighs all the evidence. Each of the others uses one source, to show what that is worth alone. */
export const METHODS = ['hybrid', 'lexicon', 'rules', 'statistics'] as const;
export type Method = (typeof METHODS)[number];

/** F is highest when matches a little less likely than even are marked too. */
const THRESHOLD = -0.3 * WEIGHT_SCALE;
const LEAST_SALIENCE = 5;
/** Idioms with a verb often have a literal use as well: হাত পাতা, চোখে পড়া. */
const MAY_BE_LITERAL = ['noun-verb', 'adjective-verb', 'adverb-verb', 'compound-verb'];
const CERTAIN = 1000 * WEIGHT_SCALE;

export interface Decision {
  /** Settles which of two clashing marks stays. */
  confidence: number;
  reason: Reason;
}

/** Whether to mark a match, and why. */
export function decide(evidence: Evidence, weights: Int8Array, method: Method): Decision | undefined {
  const { kind, hit, entry, association, rows, rowCount, gap } = evidence;
  const byLexicon = (): Reason | undefined =>
    entry?.valid ? { by: 'lexicon', verdict: entry.verdict, modelLabelled: entry.modelLabelled } : undefined;
  const decision = (confidence: number, reason?: Reason) => reason && { confidence, reason };

  if (method === 'rules') return gap === 0 ? decision(0, { by: 'rule' }) : undefined;
  if (method === 'statistics') {
    const salience = association ? association.mi * Math.log2(association.frequency) : 0;
    return association && salience >= LEAST_SALIENCE ? decision(salience, { by: 'score', ...association }) : undefined;
  }
  if (method === 'lexicon') return decision(-gap, byLexicon());
  if (entry && !entry.modelLabelled) return decision(CERTAIN - gap, byLexicon());
  // Context cannot pull a listed compound apart when it is written as one word.
  if (entry?.valid && KINDS[kind].parallel && hit.positions[0] === hit.positions[1]) return decision(0, byLexicon());

  let score = 0;
  for (let index = 0; index < rowCount; index++) score += weights[rows[index]];
  if (score <= THRESHOLD) {
    // The weights know little of rare words, so they do not overrule an idiom or a listed term that stands unbroken.
    const isEstablished = entry?.verdict === 'idiom' || entry?.verdict === 'valid';
    return gap === 0 && isEstablished && !MAY_BE_LITERAL.includes(kind) ? decision(score, byLexicon()) : undefined;
  }
  const needsCounts = score - weights[rows[ASSOCIATION_ROW]] + weights[evidence.unseenRow] <= THRESHOLD;
  return decision(
    score,
    byLexicon() ?? (association && needsCounts ? { by: 'score', ...association } : { by: 'rule' }),
  );
}
