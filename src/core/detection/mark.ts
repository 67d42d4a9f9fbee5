import type { Verdict } from '../evaluation/verdicts.ts';
import type { ConlluSentence } from '../formats/conllu.ts';

/** Why Juti marked an occurrence. */
export type Reason =
  | { by: 'lexicon'; verdict: Verdict; modelLabelled: boolean }
  | { by: 'score'; frequency: number; mi: number }
  | { by: 'rule' };

/** An occurrence of an expression. */
export interface Mark {
  kind: string;
  /** Positions of its words in the sentence, rising. */
  tokens: number[];
}

export interface DetectedMark extends Mark {
  expression: string;
  reason: Reason;
}

export interface MarkedSentence<M extends Mark = Mark> extends Pick<ConlluSentence, 'lines' | 'words'> {
  marks: M[];
}

export const sameTokens = (a: Pick<Mark, 'tokens'>, b: Pick<Mark, 'tokens'>): boolean =>
  a.tokens.join() === b.tokens.join();

export const inReadingOrder = (a: Mark, b: Mark): number =>
  a.tokens[0] - b.tokens[0] || a.tokens.length - b.tokens.length || a.tokens[1] - b.tokens[1];
