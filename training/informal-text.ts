import { tagByShape } from '../src/core/bengali/shape.ts';
import { tagNamed } from '../src/core/bengali/tag-sets.ts';
import type { TaggedWord } from '../src/core/evaluation/analyser-scores.ts';
import { normalise } from '../src/core/text/normalise.ts';
import { readLabels, tabbedLines } from './data.ts';
import type { LabelledForm } from './word-lists.ts';

/** The corpora have no chat or social media, so this text was written for training, as `word/TAG=lemma`. */
export function readInformalText(): TaggedWord[][] {
  return tabbedLines(normalise(readLabels('informal.txt'))).map(([sentence]) =>
    sentence.split(' ').map((token) => {
      const [, form = token, tagName = '_', lemma = form] = /^(.+)\/([A-Z]+)(?:=(.+))?$/.exec(token) ?? [];
      return { form, tagName, lemma };
    }),
  );
}

/** Adds the words of these sentences that are not labelled yet, each with the first lemma that its tag has there. */
export function withFormsOf(sentences: readonly TaggedWord[][], labelled: readonly LabelledForm[]): LabelledForm[] {
  const known = new Set(labelled.map(({ form }) => form));
  const added = new Map<string, LabelledForm['readings']>();
  for (const { form, tagName, lemma } of sentences.flat()) {
    const [tag, readings] = [tagNamed(tagName), added.get(form) ?? []];
    if (tag < 0 || known.has(form) || tagByShape(form) >= 0 || readings.some((reading) => reading.tag === tag))
      continue;
    added.set(form, [...readings, { tag, lemma }]);
  }
  return [...labelled, ...Array.from(added, ([form, readings]) => ({ form, readings }))];
}
