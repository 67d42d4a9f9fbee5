import { toCountColumns, type CountColumns } from '../candidates/count-columns.ts';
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

interface Entry extends Counts {
  line: number;
  /** As the file spells them. */
  spellings: string[];
}

function readEntries(text: string): Entry[] {
  const { rows } = readRows(
    text,
    COUNT_COLUMNS.map((name) => name.toLowerCase()),
  );
  if (rows.length === 0) throw new InputError('The count table has no rows.');
  const lines = new Map<string, number>();
  return rows.map((row) => {
    const { line } = row;
    const spellings = [row.cell('l1'), row.cell('l2')];
    if (spellings.includes('')) throw new InputError('l1 or l2 is empty.', line);
    const counts = { f: countIn(row, 'f'), f1: countIn(row, 'f1'), f2: countIn(row, 'f2'), n: countIn(row, 'N') };
    checkPossible(counts, line);
    const earlier = lines.get(spellings.join('\t'));
    if (earlier) throw new InputError(`"${spellings.join(' ')}" is already on line ${earlier}.`, line);
    lines.set(spellings.join('\t'), line);
    return { ...counts, line, spellings };
  });
}

/** For each spelling in one position: its normal form, and how many pairs that word has in its other spellings. */
function wordsAt(entries: readonly Entry[], position: number, marginal: 'f1' | 'f2') {
  const own = new Map(entries.map((entry) => [entry.spellings[position], entry[marginal]]));
  const totals = new Map<string, number>();
  for (const [spelling, count] of own) {
    const word = normalisePhrase(spelling);
    totals.set(word, count + (totals.get(word) ?? 0));
  }
  return ({ spellings }: Entry) => {
    const word = normalisePhrase(spellings[position]);
    return { word, elsewhere: (totals.get(word) ?? 0) - (own.get(spellings[position]) ?? 0) };
  };
}

/** Other tools count look-alike spellings apart. Here they are one word, so their counts are added. */
export function readCountTable(text: string): CountColumns {
  const entries = readEntries(text);
  const [firstOf, secondOf] = [wordsAt(entries, 0, 'f1'), wordsAt(entries, 1, 'f2')];
  const pairs = new Map<string, Entry>();
  for (const entry of entries) {
    const [first, second] = [firstOf(entry), secondOf(entry)];
    const key = `${first.word}\t${second.word}`;
    pairs.set(key, {
      ...entry,
      spellings: [first.word, second.word],
      f: entry.f + (pairs.get(key)?.f ?? 0),
      f1: entry.f1 + first.elsewhere,
      f2: entry.f2 + second.elsewhere,
    });
  }
  return toCountColumns(
    Array.from(pairs.values(), ({ line, spellings, ...counts }) => {
      checkPossible(counts, line);
      return { parts: spellings, counts };
    }),
  );
}
