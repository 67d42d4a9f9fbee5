import { splitCompound } from '../bengali/compounds.ts';
import type { Model } from '../bengali/model.ts';
import type { Reading } from '../bengali/reading.ts';
import { Tagger } from '../bengali/tagger.ts';
import { Column, setReading, writeConllu } from '../formats/conllu.ts';
import type { NamedBlob } from '../formats/decode.ts';
import { InputError } from '../input-error.ts';
import { openFile } from './open-file.ts';
import { sentencesOf } from './sentences.ts';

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
  let count = 0;
  for await (const content of passages) {
    const sentences = sentencesOf({ format, content }, count);
    count += sentences.length;
    for (const { words } of sentences) {
      tagger.analyse(words.map((word) => word[Column.Form])).forEach((reading, index) => {
        setReading(words[index], reading, compoundOf(reading));
      });
    }
    yield sentences.map(writeConllu).join('');
  }
}
