import type { Model } from '../bengali/model.ts';
import { Tagger } from '../bengali/tagger.ts';
import type { WordTable } from '../bengali/word-table.ts';
import { withRoom } from '../grow.ts';
import { PASSAGE_FORMATS, type Passage } from './passage.ts';
import type { Shard, ShardPassage, Terms } from './shard.ts';

/** Starting afresh past these sizes bounds the memory that the table of words takes. */
const FULL_AT_TOKENS = 6_000_000;
const FULL_AT_WORDS = 300_000;

/** Analyses passages into shards. One runs on each core. */
export class ShardMaker {
  private tagger: Tagger;
  private passages: ShardPassage[] = [];
  private tokens = new Uint32Array(0);
  private length = 0;

  constructor(private readonly model: Model) {
    this.tagger = new Tagger(model);
  }

  /** Returns the shard if these passages fill it. */
  add(passages: readonly Passage[]): Shard | undefined {
    for (const { textId, index, format, content } of passages) {
      const { tokens, words } = PASSAGE_FORMATS[format].analyse(content, this.tagger);
      const start = this.length;
      this.length += tokens.length;
      this.tokens = withRoom(this.tokens, this.length);
      this.tokens.set(tokens, start);
      this.passages.push({ textId, index, start, end: this.length, words });
    }
    return this.length >= FULL_AT_TOKENS || this.tagger.table.forms.length >= FULL_AT_WORDS ? this.finish() : undefined;
  }

  /** Returns what has been added, and starts a new shard. */
  finish(): Shard {
    const tokens = this.tokens.slice(0, this.length);
    const shard = { passages: this.passages, tokens, terms: renumberAsTerms(tokens, this.tagger.table) };
    this.tagger = new Tagger(this.model);
    this.passages = [];
    this.tokens = new Uint32Array(0);
    this.length = 0;
    return shard;
  }
}

/** Keeps only the readings that were chosen, and renumbers the tokens to match. */
function renumberAsTerms(tokens: Uint32Array, table: WordTable): Terms {
  const termOf = new Int32Array(table.readings.length).fill(-1, 1);
  const used = [0];
  for (let index = 0; index < tokens.length; index++) {
    const reading = tokens[index];
    if (termOf[reading] < 0) termOf[reading] = used.push(reading) - 1;
    tokens[index] = termOf[reading];
  }
  const readings = used.map((id) => table.readings[id]);
  const featureSets = [...new Set(readings.map(({ features }) => features))];
  const featureIds = new Map(featureSets.map((features, id) => [features, id]));
  return {
    forms: used.map((id) => table.forms[table.readingWords[id]]).join('\n'),
    lemmas: readings.map(({ lemma }) => lemma).join('\n'),
    tags: new Uint8Array(readings.map(({ tag }) => tag)),
    featureIds: new Uint16Array(readings.map(({ features }) => featureIds.get(features) ?? 0)),
    featureSets,
  };
}
