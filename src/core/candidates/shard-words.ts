import { citeInflected } from '../bengali/citation.ts';
import { halvesOf, outlineOf } from '../bengali/reduplication.ts';
import { isWordTag, Tag } from '../bengali/tags.ts';
import type { Shard } from '../corpus/shard.ts';
import { combine, hashText } from '../text/hash.ts';

/** The same in either order. */
export const lemmaPairKey = (first: number, second: number): number =>
  combine(Math.min(first, second), Math.max(first, second));

/** A shard's terms, unpacked. The parts of joined words (মা-বাবা) are added after them when first needed. */
export class ShardWords {
  readonly termCount: number;
  readonly tags: number[];
  readonly lemmas: string[];
  readonly lemmaHashes: number[];
  readonly featureIds: number[];
  readonly featureSets: string[];
  private unpackedForms?: string[];
  private hyphenated?: Int32Array;
  private reduplicated?: Int32Array;
  private readonly outlines: number[] = [];

  constructor(readonly shard: Shard) {
    const { terms } = shard;
    this.termCount = terms.tags.length;
    this.tags = Array.from(terms.tags);
    this.lemmas = terms.lemmas.split('\n');
    this.lemmaHashes = Array.from(terms.lemmaHashes);
    this.featureIds = Array.from(terms.featureIds);
    this.featureSets = [...terms.featureSets, ''];
  }

  get forms(): string[] {
    return (this.unpackedForms ??= this.shard.terms.forms.split('\n'));
  }

  features(word: number): string {
    return this.featureSets[this.featureIds[word]];
  }

  lemmaPairKey(first: number, second: number): number {
    return lemmaPairKey(this.lemmaHashes[first], this.lemmaHashes[second]);
  }

  inflectedCitation(word: number): string {
    return citeInflected(() => this.forms[word], {
      tag: this.tags[word],
      lemma: this.lemmas[word],
      features: this.features(word),
    });
  }

  /** For each term that is two words and a hyphen, the first of its parts, which the second follows. Else 0. */
  get hyphenatedParts(): Int32Array {
    return (this.hyphenated ??= new Int32Array(this.termCount).map((_, term) => {
      const [form, lemma] = [this.forms[term], this.lemmas[term]];
      const halves = form.includes('-') ? form.split('-') : [];
      if (halves.length !== 2) return 0;
      if (lemma.includes('-')) return this.addParts(term, halves, lemma.split('-'));
      // A repeated verb has one lemma. Otherwise the hyphen sets off only an ending: ফেসবুক-এর.
      return halves[0] === halves[1] ? this.addParts(term, halves, [lemma, lemma]) : 0;
    }));
  }

  /** The same, and for each reduplication written as one word. */
  get reduplicatedParts(): Int32Array {
    return (this.reduplicated ??= this.hyphenatedParts.map((first, term) => {
      const halves = first === 0 ? halvesOf(this.lemmas[term]) : undefined;
      return halves ? this.addParts(term, halves, halves) : first;
    }));
  }

  /** A word's first and last letters, by which most pairs are seen not to echo without reading their strings. */
  outline(word: number): number {
    const { outlines, forms, lemmas } = this;
    while (outlines.length <= word) {
      const [form, lemma] = [forms[outlines.length], lemmas[outlines.length]];
      outlines.push(outlineOf(form, lemma));
    }
    return outlines[word];
  }

  private addParts(term: number, forms: readonly string[], lemmas: readonly string[]): number {
    const tag = this.tags[term];
    if (tag === Tag.PROPN || tag === Tag.X || !isWordTag(tag)) return 0;
    const first = this.tags.length;
    // Of two joined nouns only the last is inflected; joined verbs both are.
    const featureIds = [tag === Tag.VERB ? this.featureIds[term] : this.featureSets.length - 1, this.featureIds[term]];
    for (const part of [0, 1]) {
      this.tags.push(tag);
      this.forms.push(forms[part]);
      this.lemmas.push(lemmas[part]);
      this.lemmaHashes.push(hashText(lemmas[part]));
      this.featureIds.push(featureIds[part]);
    }
    return first;
  }
}
