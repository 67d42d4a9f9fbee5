import { citeInflected } from '../bengali/citation.ts';
import { tagNamed } from '../bengali/tag-sets.ts';
import { Column } from '../formats/conllu.ts';
import { normalise } from '../text/normalise.ts';

/** How a CoNLL-U word may stand in an expression: as written, cited with its inflection, or as its lemma. */
export function spellingsOf(word: readonly string[]): { form: string; inflected: string; lemma: string } {
  const [form, lemma] = [normalise(word[Column.Form]), normalise(word[Column.Lemma])];
  const reading = { tag: tagNamed(word[Column.Upos]), lemma, features: word[Column.Feats].replace(/^_$/, '') };
  return { form, lemma, inflected: citeInflected(() => form, reading) };
}

/** The citation form of any words, for a mark that no rule has cited. */
export function citationOf(words: readonly (readonly string[])[]): string {
  return words.map((word, index) => spellingsOf(word)[index < words.length - 1 ? 'inflected' : 'lemma']).join(' ');
}
