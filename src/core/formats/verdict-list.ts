import { VERDICTS, type Verdict, type Verdicts } from '../evaluation/verdicts.ts';
import { InputError } from '../input-error.ts';
import { normalisePhrase } from '../text/normalise.ts';
import { readRows, type Row } from './delimited.ts';

const SPELLINGS = new Map<string, Verdict>([
  ...VERDICTS.map((verdict) => [verdict, verdict] as const),
  ...['valid', 'yes', 'y', 'true', '1', '১'].map((spelling) => [spelling, 'valid'] as const),
  ...['invalid', 'no', 'n', 'false', '0', '০'].map((spelling) => [spelling, 'invalid'] as const),
  ['error', 'analysis error'],
]);

function verdictIn(row: Row): Verdict | undefined {
  const cell = row.cell('verdict');
  const verdict = SPELLINGS.get(cell.toLowerCase().replace(/[\s_-]+/g, ' '));
  if (verdict || cell === '') return verdict;
  throw new InputError(`"${cell}" is not a verdict. Use ${VERDICTS.join(', ')}, valid or invalid.`, row.line);
}

export interface VerdictList {
  /** A list with no verdict column is a dictionary: all that it lists is valid. */
  isDictionary: boolean;
  /** Rows with no kind are under the empty string. */
  byKind: Map<string, Verdicts>;
}

export function readVerdictList(text: string): VerdictList {
  const { columns, rows } = readRows(text, ['expression']);
  const isDictionary = columns.every((name) => ['expression', 'kind', ''].includes(name));
  if (!isDictionary && !columns.includes('verdict')) throw new InputError('The header has no column named verdict.');
  const byKind = new Map<string, Verdicts>();
  for (const row of rows) {
    const expression = normalisePhrase(row.cell('expression'));
    const verdict = isDictionary ? 'valid' : verdictIn(row);
    if (!verdict) continue;
    if (!expression) throw new InputError('The expression is empty.', row.line);
    const kind = row.cell('kind').toLowerCase();
    const verdicts = byKind.get(kind) ?? new Map<string, Verdict>();
    const earlier = verdicts.get(expression) ?? verdict;
    if (earlier !== verdict) throw new InputError(`"${expression}" is both ${earlier} and ${verdict}.`, row.line);
    byKind.set(kind, verdicts.set(expression, verdict));
  }
  return { byKind, isDictionary };
}

/** The verdicts given for this kind, or for no kind in particular. */
export function verdictsFor({ byKind }: VerdictList, kind: string): Verdicts {
  return new Map([...(byKind.get('') ?? []), ...(byKind.get(kind.toLowerCase()) ?? [])]);
}
