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

/** A passage as CoNLL-U sentences. Those of raw text have no tags yet, and are numbered on from `before`. */
export function sentencesOf({ format, content }: Pick<Passage, 'format' | 'content'>, before: number): Sentence[] {
  if (format === 'conllu') return readConllu(content);
  return sentenceSpans(content).map((spans, index, all) =>
    untaggedSentence(content, spans, before + index + 1, all.at(index + 1)?.[0].start),
  );
}
