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
  /** The endings that are one letter longer, by that letter's place in the Bengali block. */
  longer: (Ending | undefined)[];
}

const CLITICS = ['', 'ই', 'ও'];

const newEnding = (length: number): Ending => ({ length, bare: false, noun: undefined, verb: [], longer: [] });

/** The root of a trie that is read from a word's last letter backwards. */
const EMPTY_ENDING = newEnding(0);

/** A hyphen takes a place that no letter has, and all other characters share another. */
function letterAt(text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code >> 7 === 0x0980 >> 7 ? code & 0x7f : code === 0x2d ? 4 : 0;
}

function endingFor(text: string): Ending {
  let ending = EMPTY_ENDING;
  for (let index = text.length - 1; index >= 0; index--) {
    ending = ending.longer[letterAt(text, index)] ??= newEnding(ending.length + 1);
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
    ending = ending.longer[letterAt(word, word.length - 1 - ending.length)];
  }
  return endings;
}
