import { citeInflected } from '../bengali/citation.ts';
import { Tag } from '../bengali/tags.ts';
import type { Candidates } from './candidates.ts';

/** A candidate, cut loose from its table so that those of every kind fit in memory at once. */
export interface Partner {
  parts: string[];
  frequency: number;
  salience: number;
}

/** By salience. */
export function asPartners(candidates: Candidates): Partner[] {
  const salience = candidates.scores('salience');
  return candidates.ranking('salience').map((index) => ({
    parts: candidates.parts(index),
    frequency: candidates.counts(index).f,
    salience: salience[index],
  }));
}

const INFLECTIONS = [
  ...['Case=Acc', 'Case=Gen', 'Case=Loc'].map((features) => ({ tag: Tag.NOUN, features })),
  ...['Aspect=Perf|VerbForm=Conv', 'VerbForm=Inf'].map((features) => ({ tag: Tag.VERB, features })),
];

/** Every way in which expressions cite a lemma: মাথা, মাথায়, মাথার. */
export function citationsOf(lemma: string, isVerb: boolean): Set<string> {
  const inflections = INFLECTIONS.filter(({ tag }) => (tag === Tag.VERB) === isVerb);
  return new Set([lemma, ...inflections.map((inflection) => citeInflected(() => lemma, { ...inflection, lemma }))]);
}
