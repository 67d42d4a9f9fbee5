import { METHODS, type Method } from '../src/core/detection/decide.ts';
import { detect } from '../src/core/detection/detect.ts';
import { sameTokens, type Mark } from '../src/core/detection/mark.ts';
import { scoreMarks, type DetectionScore } from '../src/core/detection/score.ts';
import { shippedDetector, shippedModel } from './analyse-folder.ts';
import { analyseMarkedSet, withShippedVerdicts } from './marked-sets.ts';

const set = process.argv.at(2) ?? 'test';
const model = shippedDetector();
const { shard, reference, wordCount } = analyseMarkedSet(`expressions-${set}.tsv`, shippedModel());
const marksBy = (method: Method) =>
  Array.from(detect([shard], withShippedVerdicts(model, method)), ({ marks }) => marks);

function print(label: string, { correct, wrong, missed, precision, recall, f }: DetectionScore): void {
  const percents = [precision, recall, f].map((share) => (Number.isNaN(share) ? '–' : (share * 100).toFixed(1)));
  console.log(`| ${[label, correct, wrong, missed, ...percents].join(' | ')} |`);
}

console.log(
  `\nDetection on the ${set} set, ${wordCount} words\n\n| | Correct | Wrong | Missed | P | R | F |\n|---|--:|--:|--:|--:|--:|--:|`,
);
const hybrid = marksBy('hybrid');
for (const score of scoreMarks(reference, hybrid))
  print(score.kind === 'all' ? '**All kinds**' : `\`${score.kind}\``, score);

const listed = marksBy('lexicon');
const unlisted = (marks: readonly Mark[], sentence: number) =>
  marks.filter((mark) => !listed[sentence].some((other) => sameTokens(mark, other)));
print('Not in the lexicon', scoreMarks(reference.map(unlisted), hybrid.map(unlisted))[0]);
for (const method of METHODS.slice(1)) print(`By ${method} only`, scoreMarks(reference, marksBy(method))[0]);
