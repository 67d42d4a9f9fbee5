import { openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { SCORE_IDS, SCORE_LABELS, scoreModel } from '../src/core/evaluation/analyser-scores.ts';
import { readTaggedFile } from '../src/core/formats/tagged-file.ts';
import { shippedModel } from './analyse-folder.ts';
import { locate, ROOT } from './data.ts';
import { readLabelledSentences } from './standoff.ts';

const standOff = (name: string) => readLabelledSentences(name).map(({ words }) => words);
const conllu = async (name: string) => (await readTaggedFile({ name, blob: await openAsBlob(name) })).sentences;

const sets = {
  'LTRC dev': await conllu(locate('tagged/ltrc-dev.conllu')),
  'BanLemma dev': await conllu(locate('tagged/banlemma-dev.conllu')),
  'Own dev': standOff('dev.tsv'),
  'Own test': standOff('test.tsv'),
  'Check text': await conllu(join(ROOT, 'src/data/check-text.conllu')),
};

const model = shippedModel();
const percent = (share: number) => (Number.isNaN(share) ? '–' : (share * 100).toFixed(1));

console.log(`| Set | Tokens | ${Object.values(SCORE_LABELS).join(' | ')} |\n|---|--:|--:|--:|--:|--:|`);
for (const [name, gold] of Object.entries(sets)) {
  const scores = scoreModel(model, gold);
  console.log(`| ${[name, gold.flat().length, ...SCORE_IDS.map((id) => percent(scores[id]))].join(' | ')} |`);
}
