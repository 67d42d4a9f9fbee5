import { stemEntries } from './conjugation.ts';
import { bestForEachTag, derivations } from './derive.ts';
import { endingsOf } from './endings.ts';
import { withoutOptionalMarks } from './letters.ts';
import { Lexicon, toColumns, type LexiconEntry } from './lexicon.ts';
import { readingAs, readingsOf } from './morphology.ts';
import { obliqueStem } from './noun-endings.ts';
import { Source, type Reading } from './reading.ts';
import { declines, Tag, type TagName } from './tags.ts';

/** A line of the user's lexicon. The item and lemma are normalised. */
export interface UserEntry {
  item: string;
  tagName: TagName;
  /** Empty to let Juti find it. */
  lemma: string;
}

/** An item also stands for the inflected forms of its lemma. */
function entriesFor({ item, tagName, lemma }: UserEntry, builtIn: Lexicon): LexiconEntry[] {
  const tag = Tag[tagName];
  const found = readingAs(item, tag, lemma || undefined, builtIn);
  // Users list a word because the guess is wrong, so only an attested stem may shorten it.
  const isAttested = lemma !== '' || tag === Tag.VERB || found.source <= Source.LabelledLemma;
  const reading = isAttested ? found : { ...found, lemma: item, features: '' };
  const whole = { ...reading, key: item, source: Source.LabelledForm };
  if (tag === Tag.VERB) return [whole, ...stemEntries(reading.lemma)];
  const stem = reading.features === '' ? item : reading.lemma;
  const keys = [...new Set([stem, obliqueStem(stem)])];
  return [whole, ...keys.map((key) => ({ ...reading, key, features: '', source: Source.LabelledLemma }))];
}

export function buildUserLexicon(entries: readonly UserEntry[], builtIn: Lexicon): Lexicon {
  return new Lexicon(toColumns(entries.flatMap((entry) => entriesFor(entry, builtIn))));
}

/** A word's readings when the user's entries win. */
export function readingsWithUser(form: string, builtIn: Lexicon, user: Lexicon): Reading[] {
  const word = withoutOptionalMarks(form);
  for (const listed of [user.listedReadings(form), user.listedReadings(word)]) if (listed.length > 0) return listed;
  const usual = readingsOf(form, builtIn);
  const own = bestForEachTag(derivations(word, 0, endingsOf(word), user));
  if (own.length === 0) return usual;
  for (const reading of own) reading.source = Source.LabelledForm;
  if (usual[0].source !== Source.LabelledForm) return own;
  // A listed word may only look like a form of the entry: the noun কর does not claim the verb করে.
  const claims = (entry: Reading, { tag, lemma, features }: Reading) =>
    declines(tag) &&
    entry.tag !== Tag.VERB &&
    (entry.lemma === lemma || (features !== '' && entry.features === features));
  return [...new Set(usual.map((reading) => own.find((entry) => claims(entry, reading)) ?? reading))];
}
