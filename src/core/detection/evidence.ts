import { isGuess } from '../bengali/reading.ts';
import { rowHasher } from '../bengali/weights.ts';
import type { Citations } from '../candidates/citations.ts';
import { KIND_IDS, KINDS, type KindId } from '../candidates/kinds.ts';
import { Matcher, type Hit } from '../candidates/matcher.ts';
import type { ShardWords } from '../candidates/shard-words.ts';
import type { ShardPassage } from '../corpus/shard.ts';
import { combine, hashText } from '../text/hash.ts';
import { kindKey, type Associations } from './associations.ts';
import type { ExpressionEntry, ExpressionLexicon } from './expression-lexicon.ts';

const ROW_BITS = 18;
export const WEIGHT_COUNT = 1 << ROW_BITS;
/** The feature that holds what the counts say. */
export const ASSOCIATION_ROW = 2;
const MOST_ROWS = 20;

const GAPS: Partial<Record<KindId, number>> = { 'noun-verb': 3, 'adjective-verb': 2, 'compound-verb': 1 };

export interface Knowledge {
  lexicon: ExpressionLexicon;
  associations: Associations;
  /** The bundled pairs only, so that a sentence's marks do not depend on the rest of the text. */
  coordinated: ReadonlySet<number>;
}

/** All that is known about one match of a rule. It is reused, so a visitor copies what it keeps. */
export interface Evidence {
  kind: KindId;
  hit: Hit;
  gap: number;
  entry?: ExpressionEntry;
  association?: { frequency: number; mi: number };
  /** Hashed features. */
  rows: Int32Array;
  rowCount: number;
  /** The row that would stand at ASSOCIATION_ROW if the pair had never been seen. */
  unseenRow: number;
}

const row = rowHasher(ROW_BITS);

/** Frequency in steps of four times, and MI in steps of two bits; 0 for a pair never seen. */
function strengthClass(association: Evidence['association']): number {
  if (!association) return 0;
  const within = (value: number, most: number) => Math.max(0, Math.min(most, Math.floor(value)));
  return 1 + within(Math.log2(association.frequency) / 2, 3) * 8 + within((association.mi + 2) / 2, 7);
}

/** Runs every kind's rules over a shard, and gathers the evidence on each match. */
export class EvidenceFinder {
  private readonly matchers: Matcher[];
  private readonly citationHashes: number[] = [];
  private readonly featureHashes: number[];

  constructor(
    private readonly words: ShardWords,
    private readonly citations: Citations,
    private readonly knowledge: Knowledge,
  ) {
    this.matchers = KIND_IDS.map((id) => {
      const kind = { ...KINDS[id], pattern: `${KINDS[id].pattern}; ${KINDS[id].loosePattern ?? ''}` };
      return new Matcher(knowledge, words, kind, citations, {
        gap: GAPS[id] ?? 0,
        solid: knowledge.lexicon.solidSpellings(id),
      });
    });
    this.featureHashes = words.featureSets.map((features) =>
      hashText(features.match(/Case=\w+|VerbForm=\w+|Definite|Plur|Neg/g)?.join() ?? ''),
    );
  }

  forEach(passage: ShardPassage, visit: (evidence: Evidence) => void): void {
    const rows = new Int32Array(MOST_ROWS);
    KIND_IDS.forEach((kind, index) => {
      let evidence: Evidence | undefined;
      this.matchers[index].forEach(passage, (hit) => {
        evidence ??= { kind, hit, gap: 0, entry: undefined, association: undefined, rows, rowCount: 0, unseenRow: 0 };
        if (this.gather(evidence, index)) visit(evidence);
      });
    });
  }

  private hashOf(citation: number): number {
    const { citationHashes } = this;
    while (citationHashes.length <= citation)
      citationHashes.push(hashText(this.citations.texts[citationHashes.length]));
    return citationHashes[citation];
  }

  private gather(evidence: Evidence, kindIndex: number): boolean {
    const { kind, hit, rows } = evidence;
    const { lexicon, associations, coordinated } = this.knowledge;
    const last = hit.cited.length - 1;
    const firstHash = this.hashOf(hit.cited[0]);
    const lastHash = this.hashOf(hit.cited[last]);
    const key = combine(last === 2 ? combine(firstHash, this.hashOf(hit.cited[1])) : firstHash, lastHash);
    const entry = (evidence.entry = lexicon.find(kind, key, () => this.citations.join(hit.cited)));
    if (kind === 'trigram' && !entry) return false;
    const association = (evidence.association = associations.get(kindKey(kind, key)));

    const { tags, lemmaHashes, featureIds, shard } = this.words;
    const { tokens } = shard;
    const [start, end] = [hit.positions[0], hit.positions[last]];
    const joined = start === end;
    const gap = (evidence.gap = joined ? 0 : end - start - last);
    const [firstWord, lastWord] = [hit.words[0], hit.words[last]];
    const [before, after] = [start > 0 ? tokens[start - 1] : 0, tokens[end + 1]];
    const firstInflection = this.featureHashes[featureIds[firstWord]];
    const citation = this.citations.texts[hit.cited[0]];
    // Every feature is particular to the kind, and to whether it is written as one word.
    const base = (kindIndex * 2 + Number(joined)) * MOST_ROWS;

    let count = 0;
    rows[count++] = row(base, entry ? hashText(entry.valid ? entry.verdict : 'invalid') : 0, Math.min(gap, 1));
    rows[count++] = row(base + 1, lexicon.knownEdges(kind, firstHash, lastHash), entry ? 1 : 0);
    rows[count++] = row(base + 2, strengthClass(association));
    evidence.unseenRow = row(base + 2, 0);
    rows[count++] = row(
      base + 3,
      gap,
      gap > 0 ? combine(tags[tokens[end - 1]], this.featureHashes[featureIds[tokens[end - 1]]]) : 0,
    );
    rows[count++] = row(base + 4, key);
    rows[count++] = row(base + 5, firstHash);
    rows[count++] = row(base + 6, lastHash);
    rows[count++] = row(base + 7, lastHash, firstInflection);
    rows[count++] = row(base + 8, firstInflection, this.featureHashes[featureIds[lastWord]]);
    rows[count++] = row(base + 9, lastHash, hashText(citation, Math.max(0, citation.length - 2)));
    rows[count++] = row(
      base + 10,
      tags[firstWord] * 32 + tags[lastWord],
      Number(isGuess(shard.terms.sources[tokens[start]])),
    );
    rows[count++] = row(base + 11, tags[before], this.featureHashes[featureIds[before]]);
    rows[count++] = row(base + 12, tags[after], lastHash);
    rows[count++] = row(base + 13, lemmaHashes[after]);
    rows[count++] = row(
      base + 14,
      Number(firstHash === lastHash),
      Number(coordinated.has(this.words.lemmaPairKey(firstWord, lastWord))),
    );
    rows[count++] = row(base + 16, tags[firstWord] * 32 + tags[lastWord], tags[before] * 32 + tags[after]);
    rows[count++] = row(base + 17, shard.terms.sources[tokens[end]], tags[lastWord]);
    if (gap > 0) rows[count++] = row(base + 15, lemmaHashes[tokens[start + 1]]);
    evidence.rowCount = count;
    return true;
  }
}
