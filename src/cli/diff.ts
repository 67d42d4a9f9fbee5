import { diffTags } from '../core/evaluation/tag-diff.ts';
import { isCupt } from '../core/formats/cupt.ts';
import { readWhole } from '../core/formats/decode.ts';
import { toTsv } from '../core/formats/delimited.ts';
import { diffRows } from '../core/formats/results.ts';
import { readTaggedFile } from '../core/formats/tagged-file.ts';
import { diffMarks } from './detection.ts';
import { openPath, print } from './files.ts';

/** Compares expressions if the system file has them, and tags if not. */
export async function diff(goldPath: string, systemPath: string): Promise<void> {
  const [gold, system] = [await openPath(goldPath), await openPath(systemPath)];
  if (await readWhole(system, isCupt)) await diffMarks(gold, system);
  else await print(toTsv(diffRows(diffTags(await readTaggedFile(gold), await readTaggedFile(system)))));
}
