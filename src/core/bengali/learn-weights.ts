import { seededRandom, shuffled } from '../random.ts';
import { contextFeatures, MOST_FEATURES, WEIGHT_COUNT, weightSum, wordFeatures } from './features.ts';
import type { Lexicon } from './lexicon.ts';
import { WordTable } from './word-table.ts';

export interface LabelledToken {
  form: string;
  /** -1 for a token that is only context. */
  tag: number;
}

/** Sentences, and the lexicon to read them with. */
export interface Lesson {
  lexicon: Lexicon;
  sentences: readonly (readonly LabelledToken[])[];
}

const EPOCHS = 10;
const LEARNING_RATE = 0.15;
/** The share of features hidden at each step, so that no single one is relied on. */
const DROPOUT = 0.25;
/** Weights are stored as whole multiples of 1 / SCALE. */
const SCALE = 24;

/** Logistic regression over each word's readings, fitted by AdaGrad. */
class Learner {
  readonly weights = new Float32Array(WEIGHT_COUNT);
  private readonly squaredGradients = new Float32Array(WEIGHT_COUNT).fill(0.05);
  private readonly rows = new Int32Array(MOST_FEATURES);

  constructor(private readonly random: () => number) {}

  /** Tags a sentence as the tagger would, so that it learns to follow its own mistakes. */
  study(table: WordTable, words: Uint32Array, tags: readonly number[]): void {
    const tokens = words.slice();
    tags.forEach((tag, index) => {
      const first = table.firstReadings[words[index]];
      const options = table.tags.slice(first, table.firstReadings[words[index] + 1]);
      if (options.length === 1) {
        tokens[index] = first;
        return;
      }
      const count = contextFeatures(table, tokens, index, this.rows, wordFeatures(table, words[index], this.rows, 0));
      const scores = options.map((option) => weightSum(this.weights, this.rows, count, option));
      tokens[index] = first + scores.indexOf(Math.max(...scores));
      if (options.includes(tag)) this.update([...new Set(options)], tag, this.dropOut(count));
    });
  }

  private dropOut(count: number): number {
    let kept = 0;
    for (let index = 0; index < count; index++) if (this.random() >= DROPOUT) this.rows[kept++] = this.rows[index];
    return kept;
  }

  private update(options: readonly number[], gold: number, count: number): void {
    const { weights, squaredGradients, rows } = this;
    const odds = options.map((option) => Math.exp(weightSum(weights, rows, count, option)));
    const total = odds.reduce((sum, value) => sum + value);
    options.forEach((option, position) => {
      const gradient = Number(option === gold) - odds[position] / total;
      if (Math.abs(gradient) < 0.01) return;
      for (let index = 0; index < count; index++) {
        const at = rows[index] + option;
        squaredGradients[at] += gradient * gradient;
        weights[at] += (LEARNING_RATE * gradient) / Math.sqrt(squaredGradients[at]);
      }
    });
  }
}

/** The same lessons always give the same weights. */
export function learnWeights(lessons: readonly Lesson[]): Int8Array {
  const examples = lessons.flatMap(({ lexicon, sentences }) => {
    const table = new WordTable(lexicon);
    return sentences.map((sentence) => ({
      table,
      words: table.idsOf(sentence.map(({ form }) => form)),
      tags: sentence.map(({ tag }) => tag),
    }));
  });
  const random = seededRandom(1);
  const learner = new Learner(random);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { table, words, tags } of shuffled(examples, random)) learner.study(table, words, tags);
  }
  return Int8Array.from(learner.weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight * SCALE))));
}
