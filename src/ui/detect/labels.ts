import { kindOf } from '../../core/candidates/kinds.ts';
import type { Method } from '../../core/detection/decide.ts';
import type { ShownMark } from '../../worker/shown-sentence.ts';
import { formatCount, formatScore } from '../shared/format.ts';

export const kindLabel = (kind: string): string => (kind === 'all' ? 'All kinds' : kindOf({ kind }).label);

export const METHOD_LABELS: Record<Method, string> = {
  hybrid: 'Hybrid',
  lexicon: 'Lexicon only',
  rules: 'Rules only',
  statistics: 'Statistics only',
};

export function whyMarked({ kind, reason }: ShownMark): string {
  switch (reason?.by) {
    case 'lexicon':
      return `Lexicon entry: ${reason.verdict} (${reason.modelLabelled ? 'model-labelled' : 'yours'}).`;
    case 'score':
      return `Score: the counts have it ${formatCount(reason.frequency)} times, with MI ${formatScore(reason.mi)}.`;
    case 'rule':
      return `Rule: its tags and inflections fit “${kindLabel(kind)}”, where words like these usually form an expression.`;
    case undefined:
      return 'It is in the reference, and Juti missed it.';
  }
}
