import { referenceFromList } from '../core/detection/list-reference.ts';
import type { Mark, MarkedSentence } from '../core/detection/mark.ts';
import { checkSameWords, scoreMarks } from '../core/detection/score.ts';
import { diffTags } from '../core/evaluation/tag-diff.ts';
import { isConllu } from '../core/formats/conllu.ts';
import { isCupt, readCupt } from '../core/formats/cupt.ts';
import { headOf, readWhole, type NamedBlob } from '../core/formats/decode.ts';
import { toTsv } from '../core/formats/delimited.ts';
import { readExpressionList } from '../core/formats/marked-text.ts';
import { detectionScoreRows, diffRows } from '../core/formats/results.ts';
import { readTaggedFile } from '../core/formats/tagged-file.ts';
import { openPath, print } from './files.ts';

function readReference(gold: NamedBlob, system: readonly MarkedSentence[]): Promise<Mark[][]> {
  return readWhole(gold, (text) => {
    if (isConllu(gold.name, headOf(text))) {
      const sentences = readCupt(text);
      checkSameWords(sentences, system);
      return sentences.map(({ marks }) => marks);
    }
    const { reference, absent } = referenceFromList(readExpressionList(text), system);
    if (absent.length > 0) console.error(`Not in the text, and so not counted: ${absent.join(', ')}`);
    return reference;
  });
}

/** Compares expressions if the system file has them, and tags if not. */
export async function diff(goldPath: string, systemPath: string): Promise<void> {
  const [gold, system] = [await openPath(goldPath), await openPath(systemPath)];
  const marked = await readWhole(system, (text) => (isCupt(text) ? readCupt(text) : undefined));
  const rows = marked
    ? detectionScoreRows(
        scoreMarks(
          await readReference(gold, marked),
          marked.map(({ marks }) => marks),
        ),
      )
    : diffRows(diffTags(await readTaggedFile(gold), await readTaggedFile(system)));
  await print(toTsv(rows));
}
