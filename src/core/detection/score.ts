import { KIND_IDS } from '../candidates/kinds.ts';
import { Column } from '../formats/conllu.ts';
import { InputError } from '../input-error.ts';
import { normalise } from '../text/normalise.ts';
import { sameTokens, type Mark, type MarkedSentence } from './mark.ts';

export interface DetectionScore {
  /** `all` for the total. */
  kind: string;
  correct: number;
  wrong: number;
  missed: number;
  /** NaN where there is nothing to divide by. */
  precision: number;
  recall: number;
  f: number;
}

const distinct = (marks: readonly Mark[]) =>
  marks.filter((mark, index) => marks.findIndex((other) => sameTokens(mark, other)) === index);

/**
 * Scores the marks of each sentence. One is correct when it has the same tokens as a reference mark,
 * and then counts toward the kind that the reference gives it. The total comes first.
 */
export function scoreMarks(
  reference: readonly (readonly Mark[])[],
  system: readonly (readonly Mark[])[],
): DetectionScore[] {
  const counts = new Map(['all', ...KIND_IDS].map((kind) => [kind, { correct: 0, wrong: 0, missed: 0 }]));
  const add = (kind: string, outcome: 'correct' | 'wrong' | 'missed') => {
    for (const key of ['all', kind]) {
      const own = counts.get(key) ?? { correct: 0, wrong: 0, missed: 0 };
      own[outcome]++;
      counts.set(key, own);
    }
  };
  reference.forEach((marks, sentence) => {
    const [gold, found] = [distinct(marks), distinct(system[sentence])];
    for (const mark of gold) add(mark.kind, found.some((other) => sameTokens(mark, other)) ? 'correct' : 'missed');
    for (const mark of found) if (!gold.some((other) => sameTokens(mark, other))) add(mark.kind, 'wrong');
  });
  return [...counts]
    .filter(([kind, { correct, wrong, missed }]) => kind === 'all' || correct + wrong + missed > 0)
    .map(([kind, { correct, wrong, missed }]) => ({
      kind,
      correct,
      wrong,
      missed,
      precision: correct / (correct + wrong),
      recall: correct / (correct + missed),
      f: (2 * correct) / (2 * correct + wrong + missed),
    }));
}

/** Throws unless two marked files have the same words in the same sentences. */
export function checkSameWords(gold: readonly MarkedSentence[], system: readonly MarkedSentence[]): void {
  const textOf = (sentence?: MarkedSentence) =>
    sentence && normalise(sentence.words.map((word) => word[Column.Form]).join(' '));
  for (let index = 0; index < Math.max(gold.length, system.length); index++) {
    const [expected, actual] = [textOf(gold.at(index)), textOf(system.at(index))];
    if (expected === actual) continue;
    const quoted = (text?: string) => (text === undefined ? 'missing' : `"${text}"`);
    throw new InputError(
      `The files must have the same tokens, but sentence ${index + 1} is ${quoted(expected)} in one and ${quoted(actual)} in the other.`,
    );
  }
}
