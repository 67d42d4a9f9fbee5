import { Tagger } from '../src/core/bengali/tagger.ts';
import { TAG_NAMES } from '../src/core/bengali/tags.ts';
import { scoreAnalyser } from '../src/core/evaluation/analyser-scores.ts';
import { Column, readConllu } from '../src/core/formats/conllu.ts';
import { normalise } from '../src/core/text/normalise.ts';
import { shippedModel } from './analyse-folder.ts';
import { readData } from './data.ts';
import { readLabelledSentences, type LabelledWord } from './standoff.ts';

const ownSet = (name: string) => readLabelledSentences(name).map(({ words }) => words);

const publicSet = (name: string): LabelledWord[][] =>
  readConllu(readData(`tagged/${name}`)).map(({ words }) =>
    words.map((word) => ({
      form: word[Column.Form],
      tagName: word[Column.Upos],
      lemma: normalise(word[Column.Lemma]),
    })),
  );

const sets = {
  'ltrc-dev': publicSet('ltrc-dev.conllu'),
  'banlemma-dev': publicSet('banlemma-dev.conllu'),
  'own dev': ownSet('dev.tsv'),
  'own test': ownSet('test.tsv'),
};

const tagger = new Tagger(await shippedModel());
const percent = (share: number) => (Number.isNaN(share) ? '–' : (share * 100).toFixed(1));

console.log('| Set | Tokens | Class accuracy | Noun-verb F1 | Lemma accuracy |\n|---|--:|--:|--:|--:|');
for (const [name, gold] of Object.entries(sets)) {
  const system = gold.map((words) =>
    tagger.analyse(words.map(({ form }) => form)).map(({ tag, lemma }) => ({ tagName: TAG_NAMES[tag], lemma })),
  );
  const { classAccuracy, nounVerbF1, lemmaAccuracy } = scoreAnalyser(gold, system);
  console.log(
    `| ${[name, gold.flat().length, ...[classAccuracy, nounVerbF1, lemmaAccuracy].map(percent)].join(' | ')} |`,
  );
}
