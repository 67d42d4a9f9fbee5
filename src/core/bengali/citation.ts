import { standardForm } from './conjugation.ts';
import { inCase } from './noun-endings.ts';
import type { Reading } from './reading.ts';
import { Tag } from './tags.ts';

/** How a word is cited when its inflection belongs to the expression: মনে রাখা, খেয়ে ফেলা. Few need their form. */
export function citeInflected(form: () => string, { tag, lemma, features }: Omit<Reading, 'source'>): string {
  if (tag === Tag.NOUN || tag === Tag.PROPN || features.includes('Vnoun')) return inCase(lemma, features);
  if (features === '' || (tag !== Tag.VERB && tag !== Tag.AUX && tag !== Tag.PRON)) return lemma;
  return standardForm(lemma, features) ?? form();
}
