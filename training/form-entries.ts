import { derivations } from '../src/core/bengali/derive.ts';
import { endingsOf } from '../src/core/bengali/endings.ts';
import { withoutOptionalMarks } from '../src/core/bengali/letters.ts';
import type { Lexicon, LexiconEntry } from '../src/core/bengali/lexicon.ts';
import { readingAs } from '../src/core/bengali/morphology.ts';
import { Source } from '../src/core/bengali/reading.ts';
import { Tag } from '../src/core/bengali/tags.ts';
import type { LabelledForm } from './word-lists.ts';

/** The tags of which the tagger can tell two readings apart. */
const RIVAL_TAGS = [Tag.NOUN, Tag.VERB];
const NEGATIVE_VERBS = ['থাকা', 'নয়'];

/** A labelled form's readings, checked against the morphology and completed by it. */
export function formEntries(
  { form, readings }: LabelledForm,
  stems: Lexicon,
  verbs: ReadonlySet<string>,
  afterGenitive: ReadonlySet<string>,
): LexiconEntry[] {
  const word = withoutOptionalMarks(form);
  const derived = derivations(word, 0, endingsOf(word), stems);
  const derivedVerbs = derived.filter(({ tag, features }) => tag === Tag.VERB && !features.includes('Case='));
  // A verb takes its lemma as the verb list spells it.
  const all = readings.map(({ tag, lemma }) => ({
    tag,
    lemma: tag === Tag.VERB && !verbs.has(lemma ?? '') && lemma !== 'নয়' ? (derivedVerbs.at(0)?.lemma ?? lemma) : lemma,
  }));
  // A regular verb form may also be another verb's (পেতে), or a noun's (নদীর পারে).
  if (all.some(({ tag, lemma }) => tag === Tag.VERB && derivedVerbs.some((verb) => verb.lemma === lemma))) {
    all.push(...derivedVerbs);
    if (afterGenitive.has(form))
      all.push(...derived.filter(({ tag, source }) => tag === Tag.NOUN && source === Source.LabelledLemma));
  }
  return all
    .filter(({ tag, lemma }, index) =>
      all
        .slice(0, index)
        .every((earlier) => earlier.tag !== tag || (RIVAL_TAGS.includes(tag) && earlier.lemma !== lemma)),
    )
    .map(({ tag, lemma }) => {
      const reading = readingAs(form, tag, lemma, stems);
      const isNegative = tag === Tag.VERB && form.startsWith('ন') && NEGATIVE_VERBS.includes(reading.lemma);
      return {
        ...reading,
        key: form,
        source: Source.LabelledForm,
        features: isNegative ? 'Polarity=Neg|Tense=Pres|VerbForm=Fin' : reading.features,
      };
    });
}
