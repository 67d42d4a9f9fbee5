import { Final } from './letters.ts';
import { NOUN_ENDINGS } from './noun-endings.ts';
import { VERB_ENDINGS } from './verb-endings.ts';

/** Everything that one string can be at the end of a word. */
export interface Ending {
  length: number;
  /** Empty, or only an emphatic clitic, so it can follow any word. */
  bare: boolean;
  /** Its features as a noun ending, and the stem finals that it follows. */
  noun?: { features: string; after: number };
  /** Its features as a verb ending, by series. */
  verb: (string | undefined)[];
  /** The endings that are one letter longer, by that letter's code. */
  longer: Map<number, Ending>;
}

const CLITICS = ['', 'ই', 'ও'];

const newEnding = (length: number): Ending => ({ length, bare: false, noun: undefined, verb: [], longer: new Map() });

/** The root of a trie that is read from a word's last letter backwards. */
const EMPTY_ENDING = newEnding(0);

function endingFor(text: string): Ending {
  let ending = EMPTY_ENDING;
  for (let index = text.length - 1; index >= 0; index--) {
    const code = text.charCodeAt(index);
    if (!ending.longer.has(code)) ending.longer.set(code, newEnding(ending.length + 1));
    ending = ending.longer.get(code) ?? ending;
  }
  return ending;
}

for (const clitic of [...CLITICS, '-ই', '-ও']) {
  Object.assign(endingFor(clitic), { bare: true, noun: { features: '', after: Final.Any } });
}
for (const clitic of CLITICS) {
  for (const { text, features, after } of NOUN_ENDINGS) endingFor(text + clitic).noun ??= { features, after };
  for (const { text, features, series } of VERB_ENDINGS) endingFor(text + clitic).verb[series] ??= features;
}

/** The endings that `word` has, shortest first, each leaving a stem. */
export function endingsOf(word: string): Ending[] {
  const endings: Ending[] = [];
  let ending: Ending | undefined = EMPTY_ENDING;
  while (ending && ending.length < word.length) {
    if (ending.noun || ending.verb.length > 0) endings.push(ending);
    ending = ending.longer.get(word.charCodeAt(word.length - 1 - ending.length));
  }
  return endings;
}
