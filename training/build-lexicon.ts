import { derivations } from '../src/core/bengali/derive.ts';
import { endingsOf } from '../src/core/bengali/endings.ts';
import { guessNoun, isMalformed } from '../src/core/bengali/guess.ts';
import { finalOf, syllableCount } from '../src/core/bengali/letters.ts';
import { Lexicon, toColumns, type LexiconEntry } from '../src/core/bengali/lexicon.ts';
import { obliqueStem } from '../src/core/bengali/noun-endings.ts';
import { Source } from '../src/core/bengali/reading.ts';
import { tagByShape } from '../src/core/bengali/shape.ts';
import { Tag } from '../src/core/bengali/tags.ts';
import { formEntries } from './form-entries.ts';
import type { LabelledForm, ListedWord } from './word-lists.ts';

export interface LexiconSources {
  labelled: readonly LabelledForm[];
  verbStems: readonly LexiconEntry[];
  dictionary: readonly ListedWord[];
  names: readonly string[];
  /** Every form seen in raw text or a word list. */
  attested: ReadonlySet<string>;
  afterGenitive: ReadonlySet<string>;
}

const STEM_TAGS = [Tag.NOUN, Tag.PROPN, Tag.ADJ, Tag.NUM, Tag.PRON];

/** Collects entries from the most trusted source down, so that each only fills what is still missing. */
class Entries {
  readonly all: LexiconEntry[] = [];
  private readonly stems = new Set<string>();

  addStem(lemma: string, tag: number, source: number): void {
    for (const key of [lemma, obliqueStem(lemma)]) {
      if (!this.stems.has(`${key} ${tag}`)) this.all.push({ key, tag, lemma, features: '', source });
      this.stems.add(`${key} ${tag}`);
    }
  }

  toLexicon(): Lexicon {
    return new Lexicon(toColumns(this.all));
  }
}

const derive = (word: string, lexicon: Lexicon) => derivations(word, 0, endingsOf(word), lexicon);

/** For each possible stem, the noun endings that it is seen with. */
function paradigms(attested: ReadonlySet<string>): Map<string, string[]> {
  const endingsByStem = new Map<string, string[]>();
  for (const form of attested) {
    if (tagByShape(form) >= 0) continue;
    for (const { noun, length } of endingsOf(form)) {
      const stem = form.slice(0, form.length - length);
      if (noun && noun.after & finalOf(stem))
        endingsByStem.set(stem, [...(endingsByStem.get(stem) ?? []), form.slice(stem.length)]);
    }
  }
  return endingsByStem;
}

/** Endings that start alike may belong to one longer stem: সরকা-র and সরকা-রে. */
function declines(stem: string, endings: readonly string[]): boolean {
  const starts = new Set(endings.filter((ending) => !/^-?[ইও]$/.test(ending)).map((ending) => ending.slice(0, 1)));
  return starts.size >= 2 && syllableCount(stem) >= 2 && !isMalformed(stem) && !/[-']|\u09cd$/.test(stem);
}

export function buildLexicon(sources: LexiconSources): Lexicon {
  const { labelled, verbStems, dictionary, names, attested } = sources;
  const entries = new Entries();
  entries.all.push(...verbStems);
  for (const { tag, lemma } of labelled.flatMap(({ readings }) => readings)) {
    if (lemma && STEM_TAGS.includes(tag)) entries.addStem(lemma, tag, Source.LabelledLemma);
  }
  const endingsByStem = paradigms(attested);
  // A word that five million words of text never show would mostly mislead.
  for (const { word, tag } of dictionary) if (endingsByStem.has(word)) entries.addStem(word, tag, Source.Dictionary);

  const listed = entries.toLexicon();
  const labelledForms = new Set(labelled.map(({ form }) => form));
  const isInflected = (word: string) => derive(word, listed).some(({ lemma }) => lemma !== word);
  for (const name of names) {
    if (labelledForms.has(name) || isInflected(name)) continue;
    const stem = guessNoun(name, endingsOf(name))?.lemma;
    entries.addStem(stem && attested.has(stem) ? stem : name, Tag.PROPN, Source.NameList);
  }
  const induced = new Set<string>();
  for (const [stem, endings] of [...endingsByStem].sort(([a], [b]) => a.length - b.length)) {
    if (!declines(stem, endings) || labelledForms.has(stem) || derive(stem, listed).length > 0) continue;
    if (endingsOf(stem).some(({ noun, length }) => noun && length > 0 && induced.has(stem.slice(0, -length)))) continue;
    induced.add(stem);
    entries.addStem(stem, Tag.NOUN, Source.Paradigm);
  }

  const stems = entries.toLexicon();
  const verbs = new Set(verbStems.map(({ lemma }) => lemma));
  for (const form of labelled) entries.all.push(...formEntries(form, stems, verbs, sources.afterGenitive));
  return entries.toLexicon();
}
