import { PairTableBuilder, type PairTable } from '../candidates/pair-table.ts';
import { InputError } from '../input-error.ts';
import type { Counts } from '../measures/contingency.ts';
import { normalisePhrase } from '../text/normalise.ts';
import { findHeader, readRows, type Row } from './delimited.ts';

export const COUNT_COLUMNS = ['l1', 'l2', 'f', 'f1', 'f2', 'N'];

/** True even when other columns are missing, so that the error names them. */
export function isCountTable(head: string): boolean {
  return findHeader(head, ['l1', 'l2']) !== undefined || findHeader(head, ['f1', 'f2']) !== undefined;
}

/** Thousands, or lakhs, set off by a comma or space; or by full stops where they cannot be a decimal point. */
const GROUPED = /^\d{1,3}(?:(?:[,\s']\d{2,3})*[,\s']\d{3}|(?:\.\d{3}){2,})$/;
const PLAIN = /^\d+(?:\.0{1,2}|\.0{4,}|(?:\.\d+)?e\+?\d+)?$/i;

function countIn(row: Row, column: string): number {
  const cell = row.cell(column.toLowerCase());
  const digits = cell.replace(/[০-৯]/g, (digit) => String(digit.charCodeAt(0) - 0x09e6));
  const count = GROUPED.test(digits) ? Number(digits.replace(/\D/g, '')) : PLAIN.test(digits) ? Number(digits) : NaN;
  if (Number.isSafeInteger(count)) return count;
  throw new InputError(`${column} is "${cell}". Write a whole number in plain digits.`, row.line);
}

function checkPossible({ f, f1, f2, n }: Counts, line: number): void {
  if (f > f1) throw new InputError(`f (${f}) is greater than f1 (${f1}).`, line);
  if (f > f2) throw new InputError(`f (${f}) is greater than f2 (${f2}).`, line);
  if (n < f1 + f2 - f) throw new InputError(`N (${n}) is less than f1 + f2 − f (${f1 + f2 - f}).`, line);
}

export function readCountTable(text: string): PairTable {
  const { rows } = readRows(
    text,
    COUNT_COLUMNS.map((name) => name.toLowerCase()),
  );
  if (rows.length === 0) throw new InputError('The count table has no rows.');
  const builder = new PairTableBuilder();
  const lines = new Map<string, number>();
  for (const row of rows) {
    const [first, second] = ['l1', 'l2'].map((column) => normalisePhrase(row.cell(column)));
    if (!first || !second) throw new InputError('l1 or l2 is empty.', row.line);
    const counts = { f: countIn(row, 'f'), f1: countIn(row, 'f1'), f2: countIn(row, 'f2'), n: countIn(row, 'N') };
    checkPossible(counts, row.line);
    const earlier = lines.get(`${first}\t${second}`);
    if (earlier) throw new InputError(`"${first} ${second}" is already on line ${earlier}.`, row.line);
    lines.set(`${first}\t${second}`, row.line);
    builder.add(builder.wordId(first), builder.wordId(second), counts);
  }
  return builder.finish();
}
