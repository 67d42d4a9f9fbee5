import { stemEntries } from '../src/core/bengali/conjugation.ts';
import type { LexiconEntry } from '../src/core/bengali/lexicon.ts';
import { tagNamed } from '../src/core/bengali/tag-sets.ts';
import { Tag } from '../src/core/bengali/tags.ts';
import { normalise } from '../src/core/text/normalise.ts';
import { readData, readLabels, tabbedLines } from './data.ts';

export interface ListedWord {
  word: string;
  tag: number;
}

export interface LabelledForm {
  form: string;
  /** Without a lemma, the morphology finds one. */
  readings: { tag: number; lemma: string | undefined }[];
}

const ONE_WORD = /^[অ-হ][\u0981-\u09ce\u200d]+$/;
const DICTIONARY_TAGS = [Tag.NOUN, Tag.PROPN, Tag.ADJ, Tag.ADV];

const linesOf = (path: string) => tabbedLines(normalise(readData(path)));

export function readDictionaries(): ListedWord[] {
  return ['lexicons/wiktionary-bn.tsv', 'lexicons/bengalianalyzer-words.tsv']
    .flatMap(linesOf)
    .map(([word, tagName]) => ({ word, tag: tagNamed(tagName) }))
    .filter(({ word, tag }) => ONE_WORD.test(word) && DICTIONARY_TAGS.includes(tag));
}

/** Words, as inflected, that are mostly part of the name of a person or place. */
export function readNames(): string[] {
  const balance = new Map<string, number>();
  for (const [word, label] of ['tagged/names-banglakit.tsv', 'tagged/names-rifat.tsv'].flatMap(linesOf)) {
    balance.set(word, (balance.get(word) ?? 0) + (/PER|LOC|GPE/.test(label) ? 1 : -1));
  }
  return [...balance].filter(([word, lead]) => lead > 0 && ONE_WORD.test(word)).map(([word]) => word);
}

export function readUntaggedWords(): string[] {
  return linesOf('lexicons/google-words.txt').map(([word]) => word);
}

export function readLabelledForms(): LabelledForm[] {
  return tabbedLines(readLabels('forms.tsv')).map(([form, readings]) => ({
    form,
    readings: readings.split(' ').map((reading) => {
      const [tagName, lemma = form] = reading.split('=');
      return { tag: tagNamed(tagName), lemma };
    }),
  }));
}

export function readVerbStems(): LexiconEntry[] {
  return tabbedLines(readLabels('verbs.txt'))
    .flatMap(([line]) => line.split(' '))
    .flatMap((verb) => {
      const spellings = verb.split(/[=,]/);
      return spellings.flatMap(stemEntries).map((entry) => ({ ...entry, lemma: spellings[0] }));
    });
}
