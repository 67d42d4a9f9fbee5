import { isWordTag } from '../bengali/tags.ts';
import { withRoom } from '../grow.ts';
import type { ShardWords } from './shard-words.ts';

const VARIES = -1;

/** Follows, for each expression, whether the word on one side of it is always the same. */
export class Neighbours {
  /** A lemma's hash, or VARIES. */
  private hashes = new Int32Array(0);
  /** Noted on the second occurrence, so that the many which occur once cost no string. */
  private readonly lemmas = new Map<number, string>();

  /** `term` stands beside the expression's `occurrence`th occurrence. */
  see(expression: number, occurrence: number, words: ShardWords, term: number): void {
    const hash = isWordTag(words.tags[term]) ? words.lemmaHashes[term] : VARIES;
    if (occurrence === 1) (this.hashes = withRoom(this.hashes, expression + 1))[expression] = hash;
    else if (this.hashes[expression] !== hash) this.hashes[expression] = VARIES;
    else if (occurrence === 2 && hash !== VARIES) this.lemmas.set(expression, words.inflectedCitation(term));
  }

  /** The word, for each expression that occurs more than once and never without it. */
  constant(): Map<number, string> {
    return new Map([...this.lemmas].filter(([expression]) => this.hashes[expression] !== VARIES));
  }
}
