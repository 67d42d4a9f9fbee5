import { combine } from '../text/hash.ts';
import { contextFeatures, MOST_FEATURES, weightSum, wordFeatures } from './features.ts';
import type { Model } from './model.ts';
import type { Reading } from './reading.ts';
import { WordTable } from './word-table.ts';

/** Chooses a reading for each word from left to right, with a linear model. */
export class Tagger {
  readonly table: WordTable;
  /** By reading id: the part of its score that no context changes. */
  private readonly wordScores: number[] = [];
  private readonly rows = new Int32Array(MOST_FEATURES);

  constructor(private readonly model: Model) {
    this.table = new WordTable(model.lexicon);
  }

  /** Turns word ids into reading ids, in place. The last token must be a boundary. */
  tag(tokens: Uint32Array): void {
    this.scoreNewWords();
    const { firstReadings } = this.table;
    for (let index = 0; index < tokens.length; index++) {
      const first = firstReadings[tokens[index]];
      const end = firstReadings[tokens[index] + 1];
      tokens[index] = end - first === 1 ? first : this.choose(tokens, index, first, end);
    }
  }

  /** The reading ids of a sentence that is already split, and a boundary. */
  tagForms(forms: readonly string[]): Uint32Array {
    const tokens = this.table.idsOf(forms);
    this.tag(tokens);
    return tokens;
  }

  analyse(forms: readonly string[]): Reading[] {
    const tokens = this.tagForms(forms);
    return forms.map((_, index) => this.table.readings[tokens[index]]);
  }

  private scoreNewWords(): void {
    const { table, rows, wordScores } = this;
    while (wordScores.length < table.tags.length) {
      const word = table.readingWords[wordScores.length];
      const end = table.firstReadings[word + 1];
      const count = end - wordScores.length > 1 ? wordFeatures(table, word, rows, 0) : 0;
      while (wordScores.length < end) {
        wordScores.push(weightSum(this.model.weights, rows, count, table.tags[wordScores.length]));
      }
    }
  }

  private choose(tokens: Uint32Array, index: number, first: number, end: number): number {
    const { table, rows, wordScores } = this;
    const count = contextFeatures(table, tokens, index, rows, 0);
    let best = first;
    let bestScore = -Infinity;
    for (let id = first; id < end; id++) {
      const score = wordScores[id] + weightSum(this.model.weights, rows, count, table.tags[id]);
      if (score > bestScore || (score === bestScore && index > 0 && this.goesWith(tokens[index - 1], id))) {
        best = id;
        bestScore = score;
      }
    }
    return best;
  }

  /** Readings with one tag tie, and the word before decides: পেতে is পাওয়া, but পাতা after কান. */
  private goesWith(previous: number, reading: number): boolean {
    const { lemmaHashes } = this.table;
    return this.model.partners.has(combine(lemmaHashes[previous], lemmaHashes[reading]));
  }
}
