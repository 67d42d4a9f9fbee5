import Papa from 'papaparse';
import { InputError } from '../input-error.ts';

export interface Row {
  line: number;
  /** The trimmed cell under a lower-case column name; empty if there is none. */
  cell(column: string): string;
}

interface Header {
  offset: number;
  delimiter: string;
  columns: string[];
}

const DELIMITERS = ['\t', ',', ';', '|'];
/** Titles and comments may stand above the header, within this many characters. */
const HEADER_REACH = 8192;

const lineCount = (text: string) => text.match(/\r\n?|\n/g)?.length ?? 0;

const unquoted = (cell: string) => /^"(.*)"$/.exec(cell)?.[1].replaceAll('""', '"') ?? cell;

/** The first line that names all of `required`. */
export function findHeader(text: string, required: readonly string[]): Header | undefined {
  for (const { 0: line, index: offset } of text.slice(0, HEADER_REACH).matchAll(/.+/g)) {
    if (!line.toLowerCase().includes(required[0])) continue;
    for (const delimiter of DELIMITERS) {
      const columns = Papa.parse<string[]>(line, { delimiter }).data[0].map((name) => name.trim().toLowerCase());
      if (required.every((name) => columns.includes(name))) return { offset, delimiter, columns };
    }
  }
  return undefined;
}

/** The rows of a CSV or TSV file under its header, without the empty ones. */
export function readRows(text: string, required: readonly string[], firstLine = 1): { columns: string[]; rows: Row[] } {
  const header = findHeader(text, required);
  if (!header) throw new InputError(`No header row has the columns ${required.join(', ')}.`);
  const { offset, delimiter, columns } = header;
  const body = text.slice(offset).replace(/\r\n?/g, '\n');
  // In TSV a quotation mark may be a word, so it opens nothing; only a cell that is quoted whole is unquoted.
  const options = delimiter === '\t' ? { fastMode: true, transform: unquoted } : {};
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n', ...options });
  let nextLine = lineCount(text.slice(0, offset)) + firstLine;
  const rows = data.flatMap((cells, index): Row[] => {
    const line = nextLine;
    const content = cells.join('');
    nextLine += 1 + lineCount(content);
    if (errors[0]?.row === index) throw new InputError('A quotation mark is not closed where its cell ends.', line);
    if (index === 0 || content.trim() === '') return [];
    return [{ line, cell: (column) => cells[columns.indexOf(column)]?.trim() ?? '' }];
  });
  return { columns, rows };
}

export type Cell = string | number;

export function toTsv(rows: Iterable<readonly Cell[]>): string {
  return Array.from(rows, (cells) => `${cells.join('\t')}\n`).join('');
}

/** Excel would run text that starts like a formula. */
export function toCsvRows(rows: Iterable<Cell[]>): string {
  const text = Papa.unparse([...rows], { escapeFormulae: true });
  return text && `${text}\r\n`;
}

/** Excel needs the byte order mark to read UTF-8. */
export const toSpreadsheetCsv = (rows: Iterable<Cell[]>): string => `\ufeff${toCsvRows(rows)}`;
