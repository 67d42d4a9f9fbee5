import { InputError } from '../input-error.ts';
import { ListedFinder } from './listed.ts';
import { sameTokens, type Mark, type MarkedSentence } from './mark.ts';
import { spellingsOf } from './spellings.ts';

export interface ListedExpression {
  expression: string;
  /** Empty if not given. */
  kind: string;
}

/** A list of expressions as marks: every place where one occurs, as listed or inflected. Also those that occur nowhere. */
export function referenceFromList(
  list: readonly ListedExpression[],
  sentences: readonly MarkedSentence[],
): { reference: Mark[][]; absent: string[] } {
  const finder = new ListedFinder(list);
  const absent = new Set(list.map(({ expression }) => expression));
  const reference = sentences.map(({ words, marks }) => {
    const spellingsAt = (position: number, isLast: boolean) => {
      const { form, inflected, lemma } = spellingsOf(words[position]);
      return [form, inflected, ...(isLast ? [lemma] : [])];
    };
    // Words that stand apart are found only where they have been marked together.
    const apart = marks.flatMap(({ tokens }) =>
      finder
        .find(0, tokens.length, (part, isLast) => spellingsAt(tokens[part], isLast))
        .filter((found) => found.tokens.length === tokens.length)
        .map(({ entry }) => ({ entry, tokens })),
    );
    const found: Mark[] = [];
    for (const { entry, tokens } of [...finder.find(0, words.length, spellingsAt), ...apart]) {
      absent.delete(entry.expression);
      const same = (other: Mark) => sameTokens(other, { tokens });
      if (!found.some(same)) found.push({ kind: entry.kind || (marks.find(same)?.kind ?? 'other'), tokens });
    }
    return found;
  });
  if (reference.every(({ length }) => length === 0))
    throw new InputError('None of its lines is an expression of this text.');
  return { reference, absent: [...absent] };
}
