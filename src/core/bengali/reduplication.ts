import { syllableCount } from './letters.ts';

const ECHO_ONSETS = new Set(['ট', 'ফ'].map((letter) => letter.charCodeAt(0) & 0xff));
const ONSET = /^(?:[ক-হ]\u09bc?(?:্[ক-হ])*)?/;
const INDEPENDENT = 'আইঈউঊএও';
const SIGNS = 'ািীুূেো';

/** A word after its first consonants, with a first vowel written as a sign. */
function rhymeOf(word: string): string {
  const vowel = INDEPENDENT.indexOf(word[0]);
  return vowel >= 0 ? SIGNS[vowel] + word.slice(1) : word.replace(/^অ/, '').replace(ONSET, '');
}

const consonantsOf = (word: string) => word.replace(/[\u09be-\u09cc]/g, '');

/** Whether `second` echoes `first`: with a new onset (চা টা), or new vowels (ঠিক ঠাক, মারা মারি). */
export function isEcho(first: string, second: string): boolean {
  // Most pairs fail here, before any string is made.
  if (first === second || Math.abs(first.length - second.length) > 2) return false;
  if (first[0] === second[0]) {
    const changed = first.endsWith('া') ? second.endsWith('ি') : second[1] === 'া' && first.at(-1) === second.at(-1);
    return changed && syllableCount(first) >= 2 && consonantsOf(first) === consonantsOf(second);
  }
  if (first.at(-1) !== second.at(-1)) return false;
  const rhyme = rhymeOf(first);
  // Short words rhyme by chance, unless the onset is one that echoes take.
  return rhyme === rhymeOf(second) && rhyme.length >= (ECHO_ONSETS.has(second.charCodeAt(0) & 0xff) ? 1 : 3);
}

/** The first letter and the last two of a form, and the last two of its lemma, in one number. */
export function outlineOf(form: string, lemma: string): number {
  const endOf = (word: string) =>
    (word.charCodeAt(word.length - 1) * 31 + (word.length > 2 ? word.charCodeAt(word.length - 2) : 0)) & 0x3ff;
  return ((form.charCodeAt(0) & 0xff) << 20) | (endOf(form) << 10) | endOf(lemma);
}

/** False for two outlines only if the second word neither repeats nor echoes the first. */
export function mayEcho(first: number, second: number): boolean {
  const end = (first >> 10) & 0x3ff;
  return (
    first >> 20 === second >> 20 ||
    end === ((second >> 10) & 0x3ff) ||
    end === (second & 0x3ff) ||
    ECHO_ONSETS.has(second >> 20)
  );
}

/** The halves of a reduplication written as one word: মারামারি, চুপচাপ. */
export function halvesOf(word: string): [string, string] | undefined {
  const middle = word.length >> 1;
  for (let cut = middle; cut <= word.length - middle && middle >= 2; cut++) {
    const code = word.charCodeAt(cut);
    if (code < 0x0995 || code > 0x09b9 || word.charCodeAt(cut - 1) === 0x09cd) continue;
    const [first, second] = [word.slice(0, cut), word.slice(cut)];
    if ((first === second || (middle >= 3 && isEcho(first, second))) && syllableCount(first) >= 2)
      return [first, second];
  }
  return undefined;
}
