import type { Model } from '../bengali/model.ts';
import { Tagger } from '../bengali/tagger.ts';
import { LEMMA_HASH, TAG, type WordTable } from '../bengali/word-table.ts';
import { withRoom } from '../grow.ts';
import { customise, type Customisation } from '../language/customise.ts';
import { PASSAGE_FORMATS, type Passage } from './passage.ts';
import type { Shard, ShardPassage, Terms } from './shard.ts';

/** Starting afresh past these sizes bounds the memory that the table of words takes. */
const FULL_AT_TOKENS = 6_000_000;
const FULL_AT_READINGS = 1_000_000;

/** Analyses passages into shards. One runs on each core. */
export class ShardMaker {
  private model: Model;
  private tagger: Tagger;
  private passages: ShardPassage[] = [];
  private tokens = new Uint32Array(0);
  private length = 0;

  constructor(private readonly builtIn: Model) {
    this.tagger = new Tagger((this.model = builtIn));
  }

  /** Call between shards. */
  customise(customisation: Customisation): void {
    this.tagger = new Tagger((this.model = customise(this.builtIn, customisation)));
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
    return this.length >= FULL_AT_TOKENS || this.tagger.table.forms.length >= FULL_AT_READINGS
      ? this.finish()
      : undefined;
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
  const termOf = new Uint32Array(table.forms.length);
  for (let index = 0; index < tokens.length; index++) termOf[tokens[index]] = 1;
  const used: number[] = [];
  for (let id = 0; id < termOf.length; id++) if (termOf[id]) termOf[id] = used.push(id) - 1;
  for (let index = 0; index < tokens.length; index++) tokens[index] = termOf[tokens[index]];
  return {
    forms: used.map((id) => table.forms[id]).join('\n'),
    lemmas: used.map((id) => table.lemmas[id]).join('\n'),
    lemmaHashes: new Int32Array(used.map((id) => table.field(id, LEMMA_HASH))),
    tags: new Uint8Array(used.map((id) => table.field(id, TAG))),
    sources: new Uint8Array(used.map((id) => table.source(id))),
    featureIds: new Uint16Array(used.map((id) => table.featureId(id))),
    featureSets: table.featureSets,
  };
}
