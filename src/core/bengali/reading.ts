import { Tag } from './tags.ts';

/** One way to understand a word. */
export interface Reading {
  tag: number;
  lemma: string;
  /** Inflection, written as the FEATS column of CoNLL-U: `Case=Loc|Number=Plur`. */
  features: string;
  /** Where the reading comes from. The tagger learns how far to trust each source. */
  source: number;
}

/** What a lexicon entry is, or how a reading without an entry was reached. */
export const Source = {
  /** A whole word with all its readings listed, commonest first. */
  LabelledForm: 0,
  LabelledLemma: 1,
  Dictionary: 2,
  NameList: 3,
  /** A stem that raw text shows with several noun endings. */
  Paradigm: 4,
  Shape: 5,
  /** The last part of a compound. */
  Head: 6,
  Ending: 7,
  /** An open class, offered with no evidence. */
  Open: 8,
  /** Verb stems follow from here, one number for each series of endings. */
  VerbStem: 9,
} as const;

/** Whether no word list supports a reading from this source. */
export function isGuess(source: number): boolean {
  return source === Source.Paradigm || (source >= Source.Head && source <= Source.Open);
}

const nounFeatures = new Map<string, string>();

/** With the case and number that a noun has when no ending marks them. */
export function fullFeatures({ tag, features }: Pick<Reading, 'tag' | 'features'>): string {
  if (tag !== Tag.NOUN && tag !== Tag.PROPN) return features;
  let full = nounFeatures.get(features);
  if (full === undefined) {
    const unmarked = ['Case=Nom', 'Number=Sing'].filter((feature) => !features.includes(feature.split('=')[0]));
    nounFeatures.set(features, (full = joinFeatures(features, ...unmarked)));
  }
  return full;
}

/** Joins features in the alphabetical order that CoNLL-U requires. */
export function joinFeatures(...features: string[]): string {
  return features.join('|').split('|').filter(Boolean).sort().join('|');
}
