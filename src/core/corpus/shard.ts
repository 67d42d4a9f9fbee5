/** A passage's place in a shard's tokens, and what was found in it. */
export interface ShardPassage {
  textId: number;
  index: number;
  start: number;
  end: number;
  /** Bengali words in raw text; all words in tagged text. */
  words: number;
}

/** The distinct analysed words of a shard, as columns. Term 0 is the end of a sentence. */
export interface Terms {
  /** Lines of one string, which copies between threads far faster than a list. */
  forms: string;
  lemmas: string;
  lemmaHashes: Int32Array;
  tags: Uint8Array;
  sources: Uint8Array;
  featureIds: Uint16Array;
  featureSets: string[];
}

/** A few million analysed tokens. It is complete in itself, so it can be made on any thread and cached. */
export interface Shard {
  passages: ShardPassage[];
  tokens: Uint32Array;
  terms: Terms;
}

/** The shards as if they held these texts alone. */
export function restrictTo(textIds: ReadonlySet<number>, shards: readonly Shard[]): Shard[] {
  return shards
    .map((shard) => ({ ...shard, passages: shard.passages.filter(({ textId }) => textIds.has(textId)) }))
    .filter(({ passages }) => passages.length > 0);
}

/** How often each term occurs. */
export function termFrequencies({ tokens, passages, terms }: Shard): Uint32Array {
  const counts = new Uint32Array(terms.tags.length);
  for (const { start, end } of passages) for (let index = start; index < end; index++) counts[tokens[index]]++;
  return counts;
}

type Place = Pick<ShardPassage, 'textId' | 'index'>;

export const passageKey = ({ textId, index }: Place): string => `${textId} ${index}`;

export const inTextOrder = (a: Place, b: Place): number => a.textId - b.textId || a.index - b.index;

export function sentenceCount({ tokens }: Shard, { start, end }: ShardPassage): number {
  let count = 0;
  for (let index = start; index < end; index++) if (tokens[index] === 0) count++;
  return count;
}
