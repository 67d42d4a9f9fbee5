import { tagNamed, unknownTag } from '../bengali/tag-sets.ts';
import { TAG_NAMES } from '../bengali/tags.ts';
import type { UserEntry } from '../bengali/user-lexicon.ts';
import { InputError } from '../input-error.ts';
import { normalisePhrase } from '../text/normalise.ts';
import { sentenceSpans } from '../text/tokenise.ts';
import { findHeader, readRows, toSpreadsheetCsv } from './delimited.ts';

export const LONGEST_ITEM = 100;
const COLUMNS = ['item', 'category', 'lemma'];

export interface TypedEntry {
  item: string;
  category: string;
  lemma: string;
}

/** Checks and normalises an entry as it was typed. */
export function toEntry(typed: TypedEntry, line?: number): UserEntry {
  const [item, lemma] = [typed.item, typed.lemma === '_' ? '' : typed.lemma].map(normalisePhrase);
  const tag = tagNamed(typed.category);
  if (item === '') throw new InputError('The item is empty.', line);
  if (Math.max(item.length, lemma.length) > LONGEST_ITEM) {
    throw new InputError(`An item or lemma has at most ${LONGEST_ITEM} characters.`, line);
  }
  if (sentenceSpans(item).flat().length > 1) throw new InputError(`"${item}" is more than one word.`, line);
  if (tag < 0) throw new InputError(typed.category ? unknownTag(typed.category) : `"${item}" has no category.`, line);
  return { item, tagName: TAG_NAMES[tag], lemma };
}

/** With no header, the columns are in the usual order, as in a tagger's lexicon. */
function withHeader(text: string): { text: string; addedLines: number } {
  if (findHeader(text, ['item']) ?? findHeader(text, ['category'])) return { text, addedLines: 0 };
  const delimiter = /[\t,;]/.exec(text)?.[0];
  const body = delimiter ? text : text.replace(/(?<=\S) +/g, '\t');
  return { text: `${COLUMNS.join(delimiter ?? '\t')}\n${body}`, addedLines: 1 };
}

export function readLexicon(content: string): UserEntry[] {
  const { text, addedLines } = withHeader(content);
  const entries = new Map<string, UserEntry>();
  for (const row of readRows(text, COLUMNS.slice(0, 2), 1 - addedLines).rows) {
    const entry = toEntry(
      { item: row.cell('item'), category: row.cell('category'), lemma: row.cell('lemma') },
      row.line,
    );
    const key = `${entry.item} ${entry.tagName}`;
    if ((entries.get(key) ?? entry).lemma !== entry.lemma)
      throw new InputError(`${key} already has another lemma.`, row.line);
    entries.set(key, entry);
  }
  if (entries.size === 0) throw new InputError('The lexicon has no entries.');
  return [...entries.values()];
}

export function writeLexicon(entries: readonly UserEntry[]): string {
  const header = COLUMNS.map((name) => name.toUpperCase());
  return toSpreadsheetCsv([header, ...entries.map(({ item, tagName, lemma }) => [item, tagName, lemma])]);
}
