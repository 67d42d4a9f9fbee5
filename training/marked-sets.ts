import type { Model } from '../src/core/bengali/model.ts';
import { ShardMaker } from '../src/core/corpus/shard-maker.ts';
import type { Method } from '../src/core/detection/decide.ts';
import type { DetectorModel } from '../src/core/detection/detector-model.ts';
import { createDetector, type Detector } from '../src/core/detection/detector.ts';
import { builtInLexicon } from '../src/core/detection/expression-lexicon.ts';
import type { Mark } from '../src/core/detection/mark.ts';
import { untaggedWord } from '../src/core/formats/conllu.ts';
import { DEFAULT_SETTINGS } from '../src/core/settings.ts';
import { shippedVerdicts } from './analyse-folder.ts';
import { readLabelledSentences } from './standoff.ts';

export const MARKED_SETS = ['train', 'dev', 'test'].map((name) => `expressions-${name}.tsv`);

export const withShippedVerdicts = (model: DetectorModel, method: Method): Detector =>
  createDetector(model, {
    builtIn: builtInLexicon(shippedVerdicts(), model),
    own: new Map(),
    validVerdicts: DEFAULT_SETTINGS.validVerdicts,
    method,
  });

/** A labelled set, analysed with each sentence as a passage of its own. Its marks are by position in the shard. */
export function analyseMarkedSet(name: string, model: Model) {
  const sentences = readLabelledSentences(name);
  const maker = new ShardMaker(model);
  maker.add(
    sentences.map(({ words }, index) => ({
      textId: 0,
      index,
      format: 'conllu',
      content: words.map(({ form }, at) => untaggedWord(at + 1, form, true).join('\t')).join('\n'),
    })),
  );
  const shard = maker.finish();
  const reference: Mark[][] = sentences.map(({ marks }, index) =>
    marks.map(({ kind, tokens }) => ({ kind, tokens: tokens.map((token) => token + shard.passages[index].start) })),
  );
  const wordCount = sentences.flatMap(({ words }) => words).filter(({ form }) => /[অ-হ]/.test(form)).length;
  return { shard, reference, wordCount };
}
