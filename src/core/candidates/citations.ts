import { withRoom } from '../grow.ts';
import type { ShardWords } from './shard-words.ts';

/** Numbers the ways in which words are written in expressions, across shards and kinds. */
export class Citations {
  readonly texts: string[] = [];
  private readonly ids = new Map<string, number>();
  private readonly byShard = new Map<ShardWords, ShardCitations>();

  idOf(text: string): number {
    let id = this.ids.get(text);
    if (id === undefined) this.ids.set(text, (id = this.texts.push(text) - 1));
    return id;
  }

  of(words: ShardWords): ShardCitations {
    const cited = this.byShard.get(words) ?? new ShardCitations(words, this);
    this.byShard.set(words, cited);
    return cited;
  }

  /** The expression that two or three citations make. */
  join(cited: ArrayLike<number>): string {
    const { texts } = this;
    const pair = `${texts[cited[0]]} ${texts[cited[1]]}`;
    return cited.length === 2 ? pair : `${pair} ${texts[cited[2]]}`;
  }
}

export class ShardCitations {
  /** Ids + 1: of each word's lemma, and then of its inflected citation. */
  private ids: Int32Array;

  constructor(
    private readonly words: ShardWords,
    private readonly citations: Citations,
  ) {
    this.ids = new Int32Array(words.size * 2);
  }

  idOf(word: number, inflected: boolean): number {
    const at = word * 2 + Number(inflected);
    if (at >= this.ids.length) this.ids = withRoom(this.ids, at + 1);
    const { words } = this;
    this.ids[at] ||= 1 + this.citations.idOf(inflected ? words.inflectedCitation(word) : words.lemmas.get(word));
    return this.ids[at] - 1;
  }
}
