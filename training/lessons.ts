import type { LabelledToken, Lesson } from '../src/core/bengali/learn-weights.ts';
import { seededRandom, shuffled } from '../src/core/random.ts';
import { hashText } from '../src/core/text/hash.ts';
import { buildLexicon, type LexiconSources } from './build-lexicon.ts';
import type { RawText } from './raw-text.ts';
import type { LabelledForm } from './word-lists.ts';

/** Commoner words are too unlike the unknown ones to stand in for them. */
const RARE_BELOW = 150;
const CONTEXTS_PER_FORM = 2;
const FOLDS = 3;

/**
 * Labelled sentences have few unknown words, so make more: hide some of the rarer labelled forms
 * from the lexicon, and teach their tags in the sentences of raw text where they occur.
 */
export function unknownWordLessons(sources: LexiconSources, { sentences, frequencies }: RawText): Lesson[] {
  const mixed = shuffled(sentences, seededRandom(1));
  return Array.from({ length: FOLDS }, (_, fold) => {
    const isHidden = ({ form, readings }: LabelledForm) =>
      (frequencies.get(form) ?? 0) < RARE_BELOW && hashText(readings[0].lemma ?? form) % FOLDS === fold;
    const wanted = new Map(
      sources.labelled
        .filter((labelled) => isHidden(labelled) && labelled.readings.length === 1)
        .map(({ form, readings }) => [form, { tag: readings[0].tag, left: CONTEXTS_PER_FORM }]),
    );
    const label = (form: string): LabelledToken => {
      const want = wanted.get(form);
      return { form, tag: want && want.left-- > 0 ? want.tag : -1 };
    };
    return {
      lexicon: buildLexicon({ ...sources, labelled: sources.labelled.filter((labelled) => !isHidden(labelled)) }),
      sentences: mixed.map((forms) => forms.map(label)).filter((tokens) => tokens.some(({ tag }) => tag >= 0)),
    };
  });
}

/** Adds to each labelled form the other tags that sentences give it more than once. */
export function withTagsSeen(labelled: readonly LabelledForm[], sentences: readonly LabelledToken[][]): LabelledForm[] {
  const seen = new Map<string, number[]>();
  for (const { form, tag } of sentences.flat()) seen.set(form, [...(seen.get(form) ?? []), tag]);
  return labelled.map(({ form, readings }) => {
    const tags = seen.get(form) ?? [];
    const repeated = new Set(tags.filter((tag, index) => tags.indexOf(tag) < index));
    const added = [...repeated].filter((tag) => readings.every((reading) => reading.tag !== tag));
    return { form, readings: [...readings, ...added.map((tag) => ({ tag, lemma: undefined }))] };
  });
}
