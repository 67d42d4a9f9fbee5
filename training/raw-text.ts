import { normalise } from '../src/core/text/normalise.ts';
import { sentenceSpans } from '../src/core/text/tokenise.ts';
import { listData, readData } from './data.ts';
import type { LabelledSentence } from './standoff.ts';

export interface RawText {
  sentences: string[][];
  frequencies: Map<string, number>;
}

/** All the untagged text that training may use, without the sentences that are held out. */
export function readRawText(heldOut: readonly LabelledSentence[]): RawText {
  const excluded = new Set(heldOut.map(({ source, start }) => `${source} ${start}`));
  const frequencies = new Map<string, number>();
  const sentences = ['corpus/literature', 'corpus/news', 'wikipedia'].flatMap(listData).flatMap((source) => {
    const text = readData(source);
    return sentenceSpans(text)
      .filter((spans) => !excluded.has(`${source} ${spans[0].start}`))
      .map((spans) => spans.map(({ start, end }) => normalise(text.slice(start, end))));
  });
  for (const forms of sentences) for (const form of forms) frequencies.set(form, (frequencies.get(form) ?? 0) + 1);
  return { sentences, frequencies };
}
