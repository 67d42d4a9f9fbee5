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

/** The forms that follow a word in -ের again and again, as nouns do and most verbs do not. */
export function formsAfterGenitive({ sentences, frequencies }: RawText): Set<string> {
  const counts = new Map<string, number>();
  for (const forms of sentences) {
    forms.forEach((form, index) => {
      if (index > 0 && forms[index - 1].endsWith('ের')) counts.set(form, (counts.get(form) ?? 0) + 1);
    });
  }
  const isHabit = (form: string, count: number) =>
    count >= 20 || (count >= 3 && count * 20 >= (frequencies.get(form) ?? 0));
  return new Set([...counts].filter(([form, count]) => isHabit(form, count)).map(([form]) => form));
}
