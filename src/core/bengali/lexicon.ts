import { Vocabulary } from '../text/vocabulary.ts';
import type { Reading } from './reading.ts';

/** A word or stem, and one reading of it. */
export interface LexiconEntry extends Reading {
  key: string;
}

/** Entries as columns, grouped by key, which load without parsing. */
export interface LexiconColumns {
  /** All keys and lemmas, sorted and joined. */
  keys: string;
  keyLengths: Uint8Array;
  entryCounts: Uint8Array;
  tags: Uint8Array;
  sources: Uint8Array;
  /** The lemma's position among the keys, relative to the entry's own key. */
  lemmaShifts: Int32Array;
  featureIds: Uint8Array;
  featureSets: string[];
}

export function toColumns(entries: readonly LexiconEntry[]): LexiconColumns {
  const keys = [...new Set(entries.flatMap(({ key, lemma }) => [key, lemma]))].sort();
  const position = new Map(keys.map((key, index) => [key, index]));
  const positionOf = (key: string) => position.get(key) ?? 0;
  const sorted = entries.toSorted((a, b) => positionOf(a.key) - positionOf(b.key) || a.source - b.source);
  const featureSets = [...new Set(sorted.map(({ features }) => features))];
  const entryCounts = new Uint8Array(keys.length);
  for (const { key } of sorted) entryCounts[positionOf(key)]++;
  return {
    keys: keys.join(''),
    keyLengths: Uint8Array.from(keys, (key) => key.length),
    entryCounts,
    tags: Uint8Array.from(sorted, ({ tag }) => tag),
    sources: Uint8Array.from(sorted, ({ source }) => source),
    lemmaShifts: Int32Array.from(sorted, ({ key, lemma }) => positionOf(lemma) - positionOf(key)),
    featureIds: Uint8Array.from(sorted, ({ features }) => featureSets.indexOf(features)),
    featureSets,
  };
}

function runningTotals(counts: Uint8Array): Uint32Array {
  const totals = new Uint32Array(counts.length + 1);
  for (let index = 0; index < counts.length; index++) totals[index + 1] = totals[index] + counts[index];
  return totals;
}

const NO_READINGS: readonly Reading[] = [];

export class Lexicon {
  private readonly vocabulary: Vocabulary;
  private readonly keyStarts: Uint32Array;
  private readonly firstEntries: Uint32Array;

  constructor(readonly columns: LexiconColumns) {
    const { keys, keyLengths, entryCounts } = columns;
    const starts = (this.keyStarts = runningTotals(keyLengths));
    this.firstEntries = runningTotals(entryCounts);
    this.vocabulary = new Vocabulary(keyLengths.length);
    for (let id = 0; id < keyLengths.length; id++) this.vocabulary.intern(keys, starts[id], starts[id + 1]);
  }

  /** The entries for `word.slice(start, end)`, most trusted source first. The caller may change them. */
  lookUp(word: string, start = 0, end = word.length): readonly Reading[] {
    const id = this.vocabulary.find(word, start, end);
    if (id < 0) return NO_READINGS;
    const { keys, tags, sources, lemmaShifts, featureIds, featureSets } = this.columns;
    const readings: Reading[] = [];
    for (let entry = this.firstEntries[id]; entry < this.firstEntries[id + 1]; entry++) {
      const lemmaId = id + lemmaShifts[entry];
      readings.push({
        tag: tags[entry],
        lemma: keys.slice(this.keyStarts[lemmaId], this.keyStarts[lemmaId + 1]),
        features: featureSets[featureIds[entry]],
        source: sources[entry],
      });
    }
    return readings;
  }
}
