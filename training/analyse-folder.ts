import { openAsBlob, readFileSync } from 'node:fs';
import { decodeModel, type Model } from '../src/core/bengali/model.ts';
import { importFiles } from '../src/core/corpus/import-files.ts';
import type { Passage } from '../src/core/corpus/passage.ts';
import { ShardMaker } from '../src/core/corpus/shard-maker.ts';
import { listData, locate, MODEL_PATH } from './data.ts';

export const REFERENCE = ['corpus/literature', 'corpus/news'];

export const shippedModel = (): Model => decodeModel(readFileSync(MODEL_PATH));

/** The texts of these data folders, as the shipped model analyses them. */
export async function analyseFolders(folders: readonly string[]) {
  const files = folders.flatMap(listData).map(async (name) => ({ name, blob: await openAsBlob(locate(name)) }));
  const passages: Passage[] = [];
  const { shards } = await importFiles(await Promise.all(files), {
    analysers: [new ShardMaker(shippedModel())],
    onAnalysed: (batch) => void passages.push(...batch),
  });
  return { shards, passages };
}
