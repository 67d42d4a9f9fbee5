import { canBeSolid } from '../candidates/solid.ts';

/** Finds expressions word for word, whatever their tags. */
export class ListedFinder<T extends { expression: string }> {
  private readonly byFirstWord = new Map<string, { entry: T; parts: string[] }[]>();

  constructor(entries: readonly T[]) {
    for (const entry of entries) {
      const parts = entry.expression.split(' ');
      // A compound may be written as one word.
      for (const spelling of parts.length === 2
        ? [parts, [parts.join('-')], ...(canBeSolid(parts) ? [[parts.join('')]] : [])]
        : [parts]) {
        this.byFirstWord.set(spelling[0], [...(this.byFirstWord.get(spelling[0]) ?? []), { entry, parts: spelling }]);
      }
    }
  }

  /**
   * `spellingsAt` gives what a word may be listed as: its form and its citation with its inflection,
   * and, if it is the last word, its lemma too.
   */
  find(
    start: number,
    end: number,
    spellingsAt: (position: number, isLast: boolean) => string[],
  ): { entry: T; tokens: number[] }[] {
    const found = [];
    for (let first = start; first < end && this.byFirstWord.size > 0; first++) {
      for (const spelling of new Set(spellingsAt(first, true))) {
        for (const { entry, parts } of this.byFirstWord.get(spelling) ?? []) {
          const tokens = parts.map((_, part) => first + part);
          const fits = (token: number, part: number) =>
            token < end && spellingsAt(token, part === parts.length - 1).includes(parts[part]);
          if (tokens.every(fits)) found.push({ entry, tokens });
        }
      }
    }
    return found;
  }
}
