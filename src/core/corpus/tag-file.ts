import { splitCompound } from '../bengali/compounds.ts';
import type { Model } from '../bengali/model.ts';
import type { Reading } from '../bengali/reading.ts';
import { Tagger } from '../bengali/tagger.ts';
import { Column, readConllu, setReading, untaggedWord, writeConllu, type ConlluSentence } from '../formats/conllu.ts';
import type { NamedBlob } from '../formats/decode.ts';
import { InputError } from '../input-error.ts';
import { sentenceSpans, type Span } from '../text/tokenise.ts';
import { openFile } from './open-file.ts';

function untaggedSentence(
  text: string,
  spans: readonly Span[],
  id: number,
  nextStart?: number,
): Omit<ConlluSentence, 'lineNumbers'> {
  const spaceAfter = (index: number) => spans[index].end !== (spans.at(index + 1)?.start ?? nextStart);
  const words = spans.map(({ start, end }, index) =>
    untaggedWord(index + 1, text.slice(start, end), spaceAfter(index)),
  );
  const line = words.map((word, index) => word[Column.Form] + (spaceAfter(index) ? ' ' : '')).join('');
  return { lines: [[`# sent_id = ${id}`], [`# text = ${line.trimEnd()}`], ...words], words };
}

/** A file as CoNLL-U, piece by piece. One that is CoNLL-U already keeps its tokens. */
export async function* tagFile(file: NamedBlob, model: Model): AsyncGenerator<string> {
  const { format, passages } = await openFile(file, { ignoresTags: true });
  if (format === 'counts') throw new InputError('This is a count table, which has no sentences to tag.');
  const tagger = new Tagger(model);
  const compounds = new Map<string, [string, string] | undefined>();
  const compoundOf = (reading: Reading) => {
    const key = `${reading.tag} ${reading.lemma}`;
    if (!compounds.has(key)) compounds.set(key, splitCompound(reading, model.lexicon));
    return compounds.get(key);
  };
  let sentenceCount = 0;
  for await (const passage of passages) {
    const sentences =
      format === 'conllu'
        ? readConllu(passage)
        : sentenceSpans(passage).map((spans, index, all) =>
            untaggedSentence(passage, spans, ++sentenceCount, all.at(index + 1)?.[0].start),
          );
    for (const { words } of sentences) {
      tagger.analyse(words.map((word) => word[Column.Form])).forEach((reading, index) => {
        setReading(words[index], reading, compoundOf(reading));
      });
    }
    yield sentences.map(writeConllu).join('');
  }
}
