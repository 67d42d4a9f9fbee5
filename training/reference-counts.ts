import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Candidates } from '../src/core/candidates/candidates.ts';
import { countKind } from '../src/core/candidates/count.ts';
import { COUNT_COLUMNS } from '../src/core/formats/count-table.ts';
import { toTsv } from '../src/core/formats/delimited.ts';
import { DEFAULT_SETTINGS } from '../src/core/settings.ts';
import { analyseFolders, REFERENCE } from './analyse-folder.ts';
import { ROOT } from './data.ts';

const { words } = await analyseFolders(REFERENCE);
const candidates = new Candidates(countKind(words, DEFAULT_SETTINGS), DEFAULT_SETTINGS.minFrequency);
const rows = candidates.expressions.map((_, index) => {
  const { f, f1, f2, n } = candidates.counts(index);
  return [...candidates.parts(index), f, f1, f2, n];
});
writeFileSync(join(ROOT, 'src/examples/reference-counts.tsv'), toTsv([COUNT_COLUMNS, ...rows.sort()]));
console.log(`${rows.length} pairs in the reference counts`);
