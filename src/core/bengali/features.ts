import { combine, hashText } from '../text/hash.ts';
import { Source } from './reading.ts';
import { TAG_NAMES } from './tags.ts';
import { rowHasher } from './weights.ts';
import {
  AMBIGUITY,
  BOUNDARY,
  FIELDS,
  FORM_HASH,
  LEMMA_HASH,
  MOST_READINGS,
  STATE,
  TAG,
  type NewWord,
} from './word-table.ts';

/** Features are hashed to a row of weights, and a tag's weight is that far into the row. Rows overlap. */
const ROW_BITS = 20;
export const WEIGHT_COUNT = (1 << ROW_BITS) + TAG_NAMES.length;
export const MOST_FEATURES = 32 + 3 * MOST_READINGS;

const row = rowHasher(ROW_BITS);

/** Writes the features of a word on its own to `rows`, and returns how many there are. */
export function wordFeatures(
  { form, formHash, ambiguity, readings, states, lemmaHashes }: NewWord,
  rows: Int32Array,
): number {
  const { length } = form;
  let count = 0;
  rows[count++] = row(1, formHash);
  rows[count++] = row(2, ambiguity);
  rows[count++] = row(3, Math.min(length, 12));
  for (let size = 1, suffix = 0, prefix = 0; size <= 5 && size < length; size++) {
    rows[count++] = row(4, (suffix = combine(suffix, form.charCodeAt(length - size))));
    if (size < 5) rows[count++] = row(5, (prefix = combine(prefix, form.charCodeAt(size - 1))));
  }
  for (let index = 0; index < readings.length; index++) {
    const { source, lemma, tag } = readings[index];
    if (source === Source.Open && index > 0) continue;
    rows[count++] = row(6, states[index], source);
    rows[count++] = row(7, lemmaHashes[index], tag);
    rows[count++] = row(8 + tag, hashText(lemma, Math.max(0, lemma.length - 3)), source);
  }
  return count;
}

/**
 * Writes the features of the context of the token at `index` to `rows`, and returns how many there are.
 * The tokens before it are chosen readings; it and those after it, up to a boundary, are first readings.
 */
export function contextFeatures(fields: Int32Array, tokens: Uint32Array, index: number, rows: Int32Array): number {
  const word = tokens[index] * FIELDS;
  const previous = index > 0 ? tokens[index - 1] * FIELDS : BOUNDARY;
  const beforePrevious = index > 1 && previous !== BOUNDARY ? tokens[index - 2] * FIELDS : BOUNDARY;
  const next = tokens[index + 1] * FIELDS;
  const afterNext = next === BOUNDARY ? BOUNDARY : tokens[index + 2] * FIELDS;

  const form = fields[word + FORM_HASH];
  const ambiguity = fields[word + AMBIGUITY];
  const previousForm = fields[previous + FORM_HASH];
  const previousState = fields[previous + STATE];
  const nextForm = fields[next + FORM_HASH];
  const nextState = fields[next + STATE];

  let count = 0;
  rows[count++] = row(30, previousState, fields[beforePrevious + TAG]);
  rows[count++] = row(31, previousForm);
  rows[count++] = row(32, nextForm);
  rows[count++] = row(33, fields[next + LEMMA_HASH]);
  rows[count++] = row(34, fields[next + AMBIGUITY]);
  rows[count++] = row(35, nextState, fields[afterNext + TAG]);
  rows[count++] = row(37, ambiguity, previousState);
  rows[count++] = row(38, ambiguity, nextState);
  rows[count++] = row(39, form, previousState);
  rows[count++] = row(40, form, nextState);
  rows[count++] = row(41, form, fields[previous + LEMMA_HASH]);
  rows[count++] = row(42, form, fields[next + LEMMA_HASH]);
  // Reduplication: ঝক ঝক, হেসে হেসে.
  if (form === previousForm) rows[count++] = row(43, fields[previous + TAG]);
  else if (form === nextForm) rows[count++] = row(44, 0);
  return count;
}

export function weightSum(weights: Int8Array | Float32Array, rows: Int32Array, count: number, tag: number): number {
  let sum = 0;
  for (let index = 0; index < count; index++) sum += weights[rows[index] + tag];
  return sum;
}
