import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { decodeModel } from '../../src/core/bengali/model.ts';
import { Tagger } from '../../src/core/bengali/tagger.ts';
import { TAG_NAMES } from '../../src/core/bengali/tags.ts';
import { Candidates } from '../../src/core/candidates/candidates.ts';
import { CorpusWords } from '../../src/core/candidates/corpus-words.ts';
import { countsOf } from '../../src/core/corpus/corpus.ts';
import { importFiles } from '../../src/core/corpus/import-files.ts';
import { ShardMaker } from '../../src/core/corpus/shard-maker.ts';
import { decodeDetectorModel } from '../../src/core/detection/detector-model.ts';
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts';
import { sentenceSpans } from '../../src/core/text/tokenise.ts';

export const model = decodeModel(readFileSync('src/data/bengali.model'));

export const detectorModel = decodeDetectorModel(readFileSync('src/data/detector.model'));

export const DATA = process.env.JUTI_DATA ?? '../shared/data';
export const hasData = existsSync(DATA);

export const sampleTexts = readdirSync('src/examples/sample').map((name) =>
  readFileSync(`src/examples/sample/${name}`, 'utf8'),
);

export const sentencesOf = (text) =>
  sentenceSpans(text).map((spans) => spans.map(({ start, end }) => text.slice(start, end)));

const tagger = new Tagger(model);

/** Every token of a text, with its tag, lemma and features. */
export const analyse = (text) =>
  sentencesOf(text).flatMap((forms) =>
    tagger.analyse(forms).map((reading, index) => ({ ...reading, form: forms[index], tag: TAG_NAMES[reading.tag] })),
  );

export const filesOf = (...contents) =>
  contents.map((content, index) => ({ name: `${index + 1}.txt`, blob: new Blob([content]) }));

export const load = (files, analyserCount = 1) =>
  importFiles(files, { analysers: Array.from({ length: analyserCount }, () => new ShardMaker(model)) });

export const wordsOf = ({ shards }) => new CorpusWords(shards, () => detectorModel.coordinated);

export const candidatesOf = (corpus, settings = {}) =>
  new Candidates(
    countsOf(corpus.tables, wordsOf(corpus), { ...DEFAULT_SETTINGS, ...settings }),
    settings.minFrequency ?? 1,
  );

/** The contingency counts of every candidate, by expression. */
export const tablesOf = (candidates) =>
  Object.fromEntries(candidates.expressions.map((expression, index) => [expression, candidates.counts(index)]));

export async function frequencies(contents, settings = {}) {
  const tables = tablesOf(candidatesOf(await load(filesOf(...[contents].flat())), settings));
  return Object.fromEntries(Object.entries(tables).map(([expression, { f }]) => [expression, f]));
}

/** CoNLL-U from sentences written as `form/TAG=lemma`. */
export const conllu = (...sentences) =>
  sentences
    .map((sentence) =>
      sentence.split(' ').map((word, index) => {
        const [form, tag, lemma = '_'] = word.split(/[/=]/);
        return `${[index + 1, form, lemma, tag, ...'______'].join('\t')}\n`;
      }),
    )
    .map((lines) => `${lines.join('')}\n`)
    .join('');
