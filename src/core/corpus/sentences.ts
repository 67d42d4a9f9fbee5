import { Column, readConllu, untaggedWord, type ConlluSentence } from '../formats/conllu.ts';
import { sentenceSpans, type Span } from '../text/tokenise.ts';
import type { Passage } from './passage.ts';

type Sentence = Pick<ConlluSentence, 'lines' | 'words'>;

function untaggedSentence(text: string, spans: readonly Span[], id: number, nextStart?: number): Sentence {
  const spaceAfter = (index: number) => spans[index].end !== (spans.at(index + 1)?.start ?? nextStart);
  const words = spans.map(({ start, end }, index) =>
    untaggedWord(index + 1, text.slice(start, end), spaceAfter(index)),
  );
  const line = words.map((word, index) => word[Column.Form] + (spaceAfter(index) ? ' ' : '')).join('');
  return { lines: [[`# sent_id = ${id}`], [`# text = ${line.trimEnd()}`], ...words], words };
}

/** Reads passages as CoNLL-U sentences. Those of raw text get running numbers, and no tags yet. */
export function sentenceReader(): (passage: Pick<Passage, 'format' | 'content'>) => Sentence[] {
  let count = 0;
  return ({ format, content }) =>
    format === 'conllu'
      ? readConllu(content)
      : sentenceSpans(content).map((spans, index, all) =>
          untaggedSentence(content, spans, ++count, all.at(index + 1)?.[0].start),
        );
}
