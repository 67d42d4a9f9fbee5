/** Universal Dependencies tags. Models and cached analyses store these positions. */
export const TAG_NAMES = [
  'PUNCT', 'NOUN', 'PROPN', 'VERB', 'AUX', 'ADJ', 'ADV', 'PRON', 'DET',
  'NUM', 'ADP', 'CCONJ', 'SCONJ', 'PART', 'INTJ', 'SYM', 'X',
] as const; // prettier-ignore

export type TagName = (typeof TAG_NAMES)[number];

export const Tag = Object.fromEntries(TAG_NAMES.map((name, tag) => [name, tag])) as Readonly<Record<TagName, number>>;

export function isWordTag(tag: number): boolean {
  return tag !== Tag.PUNCT && tag !== Tag.SYM;
}

/** Whether words with this tag take classifiers and case endings. */
export function declines(tag: number): boolean {
  return tag === Tag.NOUN || tag === Tag.PROPN || tag === Tag.NUM || tag === Tag.PRON;
}
