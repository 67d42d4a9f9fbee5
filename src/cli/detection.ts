import { countKind } from '../core/candidates/count.ts';
import type { Passage } from '../core/corpus/passage.ts';
import { associationsFrom, SCORED_KINDS } from '../core/detection/associations.ts';
import type { Method } from '../core/detection/decide.ts';
import { countExpressions, detect as detectIn } from '../core/detection/detect.ts';
import { createDetector } from '../core/detection/detector.ts';
import { builtInLexicon } from '../core/detection/expression-lexicon.ts';
import { referenceFromList } from '../core/detection/list-reference.ts';
import type { Mark, MarkedSentence } from '../core/detection/mark.ts';
import { markedSentences } from '../core/detection/marked-sentences.ts';
import { checkSameWords, scoreMarks } from '../core/detection/score.ts';
import { isConllu } from '../core/formats/conllu.ts';
import { readCupt } from '../core/formats/cupt.ts';
import { headOf, readWhole, type NamedBlob } from '../core/formats/decode.ts';
import { toTsv } from '../core/formats/delimited.ts';
import { MARKED_FORMATS, readExpressionList, type MarkedFormatId } from '../core/formats/marked-text.ts';
import { detectionScoreRows } from '../core/formats/results.ts';
import { readVerdictList } from '../core/formats/verdict-list.ts';
import { InputError } from '../core/input-error.ts';
import { DEFAULT_SETTINGS } from '../core/settings.ts';
import { builtInDetector, builtInVerdicts, openPath, print } from './files.ts';
import type { LanguageOptions } from './language.ts';
import { loadCorpus } from './load-corpus.ts';

interface DetectOptions extends LanguageOptions {
  format: MarkedFormatId | 'list';
  method: Method;
  verdicts?: string;
  corpus?: string[];
}

async function loadTexts(paths: string[], options: LanguageOptions, onAnalysed?: (batch: Passage[]) => void) {
  const { tables, words } = await loadCorpus(paths, options, onAnalysed);
  if (tables.length > 0) throw new InputError('A count table has no sentences. Give texts.');
  return words;
}

export async function detect(paths: string[], options: DetectOptions): Promise<void> {
  const own =
    options.verdicts === undefined ? undefined : await readWhole(await openPath(options.verdicts), readVerdictList);
  const scored = options.corpus && (await loadTexts(options.corpus, options));
  const passages: Passage[] = [];
  const words = await loadTexts(paths, options, (batch) => options.format !== 'list' && passages.push(...batch));
  const detector = createDetector(builtInDetector(), {
    builtIn: builtInLexicon(await builtInVerdicts(), builtInDetector()),
    own: own?.byKind ?? new Map(),
    validVerdicts: DEFAULT_SETTINGS.validVerdicts,
    method: options.method,
    associations: scored && associationsFrom(SCORED_KINDS, (kind) => countKind(scored, { ...DEFAULT_SETTINGS, kind })),
  });
  const detected = detectIn(words, detector);
  if (options.format === 'list') {
    const rows = countExpressions(detected).map(({ expression, kind, count }) => [expression, kind, count]);
    await print(toTsv([['expression', 'kind', 'count'], ...rows]));
    return;
  }
  const format = MARKED_FORMATS[options.format];
  await print(format.header);
  let number = 0;
  for (const sentences of markedSentences(detected, passages)) {
    await print(sentences.map((sentence) => format.write(sentence, ++number)).join(''));
  }
}

async function readReference(gold: NamedBlob, system: readonly MarkedSentence[]): Promise<Mark[][]> {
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

export async function diffMarks(gold: NamedBlob, system: NamedBlob): Promise<void> {
  const sentences = await readWhole(system, readCupt);
  const scores = scoreMarks(
    await readReference(gold, sentences),
    sentences.map(({ marks }) => marks),
  );
  await print(toTsv(detectionScoreRows(scores)));
}
