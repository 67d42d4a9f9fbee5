import { combine, hashText } from '../text/hash.ts';
import { TAG_NAMES } from './tags.ts';
import { BOUNDARY, type WordTable } from './word-table.ts';

/** Features are hashed to a row of weights, and a tag's weight is that far into the row. Rows overlap. */
const ROW_MASK = (1 << 20) - 1;
export const WEIGHT_COUNT = ROW_MASK + TAG_NAMES.length;
export const MOST_FEATURES = 64;

const row = (template: number, value: number) => combine(template, value) & ROW_MASK;
const pairRow = (template: number, first: number, second: number) => combine(first + template, second) & ROW_MASK;

/** Writes the features of a word on its own to `rows`, from `count` on, and returns the new count. */
export function wordFeatures(table: WordTable, word: number, rows: Int32Array, count: number): number {
  const form = table.forms[word];
  const { length } = form;
  rows[count++] = row(1, table.formHashes[word]);
  rows[count++] = row(2, table.ambiguityClasses[word]);
  rows[count++] = row(3, Math.min(length, 12));
  for (let size = 1; size <= 5 && size < length; size++) rows[count++] = row(4, hashText(form, length - size));
  for (let size = 1; size <= 4 && size < length; size++) rows[count++] = row(5, hashText(form, 0, size));
  for (let id = table.firstReadings[word]; id < table.firstReadings[word + 1]; id++) {
    const { source, lemma, tag } = table.readings[id];
    rows[count++] = pairRow(6, table.states[id], source);
    rows[count++] = pairRow(7, table.lemmaHashes[id], tag);
    rows[count++] = pairRow(8 + tag, hashText(lemma, Math.max(0, lemma.length - 3)), source);
  }
  return count;
}

/**
 * The same for the context of the word at `index`. The tokens before it are already reading ids;
 * it and those after it are word ids, up to a boundary.
 */
export function contextFeatures(
  table: WordTable,
  tokens: Uint32Array,
  index: number,
  rows: Int32Array,
  count: number,
): number {
  const { formHashes, ambiguityClasses, firstReadings, tags, states, lemmaHashes } = table;
  const word = tokens[index];
  const form = formHashes[word];
  const ambiguity = ambiguityClasses[word];

  const previous = index > 0 ? tokens[index - 1] : BOUNDARY;
  const beforePrevious = index > 1 && previous !== BOUNDARY ? tokens[index - 2] : BOUNDARY;
  const previousForm = formHashes[table.readingWords[previous]];
  const previousState = states[previous];

  const nextWord = tokens[index + 1];
  const next = firstReadings[nextWord];
  const afterNext = nextWord === BOUNDARY ? BOUNDARY : firstReadings[tokens[index + 2]];
  const nextForm = formHashes[nextWord];

  rows[count++] = pairRow(30, previousState, tags[beforePrevious]);
  rows[count++] = row(31, previousForm);
  rows[count++] = row(32, nextForm);
  rows[count++] = row(33, lemmaHashes[next]);
  rows[count++] = row(34, ambiguityClasses[nextWord]);
  rows[count++] = pairRow(35, states[next], tags[afterNext]);
  rows[count++] = pairRow(36, previousState, tags[next]);
  rows[count++] = pairRow(37, ambiguity, previousState);
  rows[count++] = pairRow(38, ambiguity, states[next]);
  rows[count++] = pairRow(39, form, previousState);
  rows[count++] = pairRow(40, form, states[next]);
  rows[count++] = pairRow(41, form, lemmaHashes[previous]);
  rows[count++] = pairRow(42, form, lemmaHashes[next]);
  // Reduplication: ঝক ঝক, হেসে হেসে.
  rows[count++] = row(43, form === previousForm ? 1 + tags[previous] : form === nextForm ? -1 : 0);
  return count;
}

export function weightSum(weights: Int8Array | Float32Array, rows: Int32Array, count: number, tag: number): number {
  let sum = 0;
  for (let index = 0; index < count; index++) sum += weights[rows[index] + tag];
  return sum;
}
