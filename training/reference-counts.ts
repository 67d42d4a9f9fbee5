import { openAsBlob, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Candidates } from '../src/core/candidates/candidates.ts';
import { countPairs } from '../src/core/candidates/count.ts';
import { decodeModel } from '../src/core/bengali/model.ts';
import { importFiles } from '../src/core/corpus/import-files.ts';
import { ShardMaker } from '../src/core/corpus/shard-maker.ts';
import { COUNT_COLUMNS } from '../src/core/formats/count-table.ts';
import { toTsv } from '../src/core/formats/delimited.ts';
import { DEFAULT_SETTINGS } from '../src/core/settings.ts';
import { DATA, listData, ROOT } from './data.ts';

const model = await decodeModel(await openAsBlob(join(ROOT, 'src/data/bengali.model')));
const files = ['corpus/literature', 'corpus/news']
  .flatMap(listData)
  .map(async (name) => ({ name, blob: await openAsBlob(join(DATA, name)) }));
const { shards } = await importFiles(await Promise.all(files), { analysers: [new ShardMaker(model)] });
const candidates = new Candidates(countPairs(shards, DEFAULT_SETTINGS), DEFAULT_SETTINGS.minFrequency);
const rows = candidates.expressions.map((_, index) => {
  const { f, f1, f2, n } = candidates.counts(index);
  return [...candidates.parts(index), f, f1, f2, n];
});
writeFileSync(join(ROOT, 'src/examples/reference-counts.tsv'), toTsv([COUNT_COLUMNS, ...rows.sort()]));
console.log(`${rows.length} pairs in the reference counts`);
