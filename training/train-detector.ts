import { writeFileSync } from 'node:fs';
import { quantised } from '../src/core/bengali/weights.ts';
import { coordinatedPairs, CorpusWords } from '../src/core/candidates/corpus-words.ts';
import { Citations } from '../src/core/candidates/citations.ts';
import { ShardWords } from '../src/core/candidates/shard-words.ts';
import { associationsOf } from '../src/core/detection/associations.ts';
import { encodeDetectorModel } from '../src/core/detection/detector-model.ts';
import { EvidenceFinder, WEIGHT_COUNT, type Evidence } from '../src/core/detection/evidence.ts';
import { sameTokens, type Mark } from '../src/core/detection/mark.ts';
import { seededRandom, shuffled } from '../src/core/random.ts';
import { analyseFolders, REFERENCE, shippedModel } from './analyse-folder.ts';
import { DETECTOR_PATH, readLabels, tabbedLines } from './data.ts';
import { analyseMarkedSet, MARKED_SETS, withShippedVerdicts } from './marked-sets.ts';
import { readLabelledSentences } from './standoff.ts';

const EPOCHS = 12;
const LEARNING_RATE = 0.2;
const DROPOUT = 0.2;

// Users' text is not in the counts, so the labelled sentences must not be either.
const { shards } = await analyseFolders([...REFERENCE, 'wikipedia'], MARKED_SETS.flatMap(readLabelledSentences));
const words = new CorpusWords(shards, () => []);
const associations = associationsOf(words);
const coordinated = [...coordinatedPairs(words.shards)].sort((a, b) => a - b);

/** A pair inside a name is right, since names are joined from pairs. */
function isMarked({ kind, hit }: Evidence, marks: readonly Mark[]): boolean {
  const tokens = [...new Set(hit.positions)];
  return marks.some((mark) =>
    kind === 'name' && mark.kind === 'name'
      ? tokens.every((token) => mark.tokens.includes(token))
      : sameTokens(mark, { tokens }),
  );
}

const { shard, reference } = analyseMarkedSet(MARKED_SETS[0], shippedModel());
const listed = tabbedLines(readLabels('expression-list.tsv')).map(([kind, expression]): [string, string] => [
  kind,
  expression,
]);
const model = { weights: new Uint8Array(), associations, coordinated, listed };
const finder = new EvidenceFinder(new ShardWords(shard), new Citations(), withShippedVerdicts(model, 'hybrid'));
const examples: { rows: number[]; marked: boolean }[] = [];
shard.passages.forEach((passage, index) => {
  finder.forEach(passage, (evidence) => {
    examples.push({
      rows: [...evidence.rows.subarray(0, evidence.rowCount)],
      marked: isMarked(evidence, reference[index]),
    });
  });
});

// Logistic regression, fitted by AdaGrad.
const random = seededRandom(1);
const [weights, squaredGradients] = [new Float32Array(WEIGHT_COUNT), new Float32Array(WEIGHT_COUNT).fill(0.1)];
for (let epoch = 0; epoch < EPOCHS; epoch++) {
  for (const { rows, marked } of shuffled(examples, random)) {
    const kept = rows.filter(() => random() >= DROPOUT);
    const score = kept.reduce((sum, row) => sum + weights[row], 0) / (1 - DROPOUT);
    const gradient = Number(marked) - 1 / (1 + Math.exp(-score));
    for (const row of kept)
      weights[row] += (LEARNING_RATE * gradient) / Math.sqrt((squaredGradients[row] += gradient ** 2));
  }
}

const file = encodeDetectorModel({ ...model, weights: new Uint8Array(quantised(weights)) });
writeFileSync(DETECTOR_PATH, file);
console.log(
  `${examples.length} matches, ${reference.flat().length} marks, ${associations.keys.length} scored pairs, ${file.length} bytes`,
);
