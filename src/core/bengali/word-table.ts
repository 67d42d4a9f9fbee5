import { combine, hashText } from '../text/hash.ts';
import { normalise } from '../text/normalise.ts';
import { Vocabulary } from '../text/vocabulary.ts';
import type { Lexicon } from './lexicon.ts';
import { readingAs, readingsOf, withoutOptionalMarks } from './morphology.ts';
import { Source, type Reading } from './reading.ts';

/** The word, and the reading, that marks a sentence end. */
export const BOUNDARY = 0;

const inflectionCodes = new Map<string, number>();

/** The part of an inflection that matters to the words around it. */
export function inflectionCode(features: string): number {
  let code = inflectionCodes.get(features);
  if (code === undefined) {
    code = hashText(features.match(/Case=\w+|VerbForm=\w+|Mood=\w+|Definite/g)?.join() ?? '');
    inflectionCodes.set(features, code);
  }
  return code;
}

/** Each distinct spelling met so far, analysed once, as columns by word id and by reading id. */
export class WordTable {
  readonly forms: string[] = [];
  readonly formHashes: number[] = [];
  /** Shared by the words that have the same readings on the same evidence. */
  readonly ambiguityClasses: number[] = [];
  /** A word's readings run from its entry here to the next word's. */
  readonly firstReadings: number[] = [0];

  readonly readings: Reading[] = [];
  readonly readingWords: number[] = [];
  readonly tags: number[] = [];
  /** Tag and inflection together. */
  readonly states: number[] = [];
  readonly lemmaHashes: number[] = [];

  private readonly spellings = new Vocabulary();

  constructor(private readonly lexicon: Lexicon) {
    this.idOf('', 0, 0);
  }

  idOf(text: string, start: number, end: number): number {
    const id = this.spellings.intern(text, start, end);
    if (id === this.forms.length) {
      const form = normalise(text.slice(start, end));
      this.add(form, readingsOf(form, this.lexicon));
    }
    return id;
  }

  /** The ids of a sentence's words, and a boundary. */
  idsOf(forms: readonly string[]): Uint32Array {
    return new Uint32Array([...forms.map((form) => this.idOf(form, 0, form.length)), BOUNDARY]);
  }

  /** The id of a word whose tag, and perhaps lemma, is given. It has that reading alone. */
  idOfTagged(spelling: string, tag: number, lemma: string | undefined): number {
    const key = [spelling, tag, lemma].join('\t');
    const id = this.spellings.intern(key, 0, key.length);
    if (id === this.forms.length) {
      const form = normalise(spelling);
      this.add(form, [readingAs(form, tag, lemma && normalise(lemma), this.lexicon)]);
    }
    return id;
  }

  private add(form: string, readings: readonly Reading[]): void {
    const id = this.forms.length;
    let ambiguityClass = 0;
    for (const reading of readings) {
      const state = combine(reading.tag, id === BOUNDARY ? 1 : inflectionCode(reading.features));
      if (reading.source !== Source.Open) ambiguityClass = combine(ambiguityClass + reading.source, state);
      this.readings.push(reading);
      this.readingWords.push(id);
      this.tags.push(reading.tag);
      this.states.push(state);
      this.lemmaHashes.push(hashText(reading.lemma));
    }
    this.forms.push(form);
    this.formHashes.push(hashText(withoutOptionalMarks(form)));
    this.ambiguityClasses.push(ambiguityClass);
    this.firstReadings.push(this.readings.length);
  }
}
