import { seededRandom, shuffled } from '../random.ts';
import { contextFeatures, MOST_FEATURES, WEIGHT_COUNT, weightSum, wordFeatures } from './features.ts';
import type { Lexicon } from './lexicon.ts';
import { quantised, WEIGHT_SCALE } from './weights.ts';
import { CHOICES, TAG, WordTable } from './word-table.ts';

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

interface Example {
  table: WordTable;
  /** By word id. */
  wordRows: ReadonlyMap<number, Int32Array>;
  words: Uint32Array;
  tags: number[];
}

const EPOCHS = 10;
const LEARNING_RATE = 0.15;
/** The share of features hidden at each step, so that no single one is relied on. */
const DROPOUT = 0.25;

/** Logistic regression over each word's readings, fitted by AdaGrad. */
class Learner {
  readonly weights: Float32Array;
  private readonly squaredGradients = new Float32Array(WEIGHT_COUNT);
  private readonly rows = new Int32Array(MOST_FEATURES);

  constructor(
    private readonly random: () => number,
    start?: Int8Array,
  ) {
    this.weights = start ? Float32Array.from(start, (weight) => weight / WEIGHT_SCALE) : new Float32Array(WEIGHT_COUNT);
    // A weight that has been learnt already should move less at first than a new one.
    this.squaredGradients.fill(0.05);
    start?.forEach((weight, at) => {
      if (weight !== 0) this.squaredGradients[at] = 10;
    });
  }

  /** Tags a sentence as the tagger would, so that it learns to follow its own mistakes. */
  study({ table, wordRows, words, tags }: Example): void {
    const tokens = words.slice();
    tags.forEach((tag, index) => {
      const word = words[index];
      const ownRows = wordRows.get(word);
      if (!ownRows) return;
      const options: number[] = [];
      while (options.length < table.field(word, CHOICES)) options.push(table.field(word + options.length, TAG));
      const contextCount = contextFeatures(table.fields, tokens, index, this.rows);
      this.rows.set(ownRows, contextCount);
      const count = contextCount + ownRows.length;
      const scores = options.map((option) => weightSum(this.weights, this.rows, count, option));
      tokens[index] += scores.indexOf(Math.max(...scores));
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

function examplesOf({ lexicon, sentences }: Lesson): Example[] {
  const rows = new Int32Array(MOST_FEATURES);
  const wordRows = new Map<number, Int32Array>();
  const table = new WordTable({ lexicon }, (word, id) => wordRows.set(id, rows.slice(0, wordFeatures(word, rows))));
  return sentences.map((sentence) => ({
    table,
    wordRows,
    words: table.idsOf(sentence.map(({ form }) => form)),
    tags: sentence.map(({ tag }) => tag),
  }));
}

/** The same lessons always give the same weights. */
export async function learnWeights(
  lessons: readonly Lesson[],
  { start, onProgress }: { start?: Int8Array; onProgress?: (share: number) => void | Promise<void> } = {},
): Promise<Int8Array> {
  const examples = lessons.flatMap(examplesOf);
  const random = seededRandom(1);
  const learner = new Learner(random, start);
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const example of shuffled(examples, random)) learner.study(example);
    await onProgress?.(epoch / EPOCHS);
  }
  return quantised(learner.weights);
}
