import { inCase } from '../bengali/noun-endings.ts';
import { isWordTag, Tag, TAG_NAMES, type TagName } from '../bengali/tags.ts';
import type { Shard, ShardPassage } from '../corpus/shard.ts';
import type { CountSettings } from '../settings.ts';
import { KINDS } from './kinds.ts';

const Role = { First: 1, Second: 2, Word: 4, EndsClause: 8 } as const;

export type PairVisitor = (first: number, second: number) => void;

/** Finds the pairs of one kind in a shard. Visitors get positions in `shard.tokens`. */
export class PairMatcher {
  private readonly roles: Uint8Array;
  private readonly lemmas: string[];
  private readonly citations: (string | undefined)[];
  private readonly gap: number;

  constructor(
    readonly shard: Shard,
    { kind, gap }: CountSettings,
  ) {
    const { first, second } = KINDS[kind];
    const roleOfTag = TAG_NAMES.map(
      (name, tag) =>
        (first.includes(name) ? Role.First : 0) |
        (second.includes(name) ? Role.Second : 0) |
        (isWordTag(tag) ? Role.Word : Role.EndsClause) |
        (tag === Tag.CCONJ || tag === Tag.SCONJ ? Role.EndsClause : 0),
    );
    this.roles = shard.terms.tags.map((tag) => roleOfTag[tag]);
    this.lemmas = shard.terms.lemmas.split('\n');
    this.citations = new Array<undefined>(this.lemmas.length).fill(undefined);
    this.gap = gap;
  }

  reading(term: number): { tagName: TagName; lemma: string } {
    return { tagName: TAG_NAMES[this.shard.terms.tags[term]], lemma: this.lemmas[term] };
  }

  /** How a term is written in an expression: its lemma, with the case if it is a noun. */
  citation(term: number): string {
    const { tags, featureIds, featureSets } = this.shard.terms;
    return (this.citations[term] ??=
      tags[term] === Tag.NOUN ? inCase(this.lemmas[term], featureSets[featureIds[term]]) : this.lemmas[term]);
  }

  /** Pairs each first part with the nearest second part in its clause, if that is within the gap. */
  forEachPair({ start, end }: ShardPassage, visit: PairVisitor): void {
    const { roles, gap } = this;
    const { tokens } = this.shard;
    for (let first = start; first < end; first++) {
      if (!this.canBeFirst(first)) continue;
      // A passage ends in a boundary, so this never runs past it.
      for (let second = first + 1; second <= first + 1 + gap; second++) {
        const role = roles[tokens[second]];
        if (role & Role.Second) visit(first, second);
        if (role & (Role.Second | Role.EndsClause)) break;
      }
    }
  }

  /** Visits any two words within the gap that no punctuation separates. */
  forEachWordPair({ start, end }: ShardPassage, visit: PairVisitor): void {
    const { roles, gap } = this;
    const { tokens } = this.shard;
    for (let first = start; first < end; first++) {
      if (!(roles[tokens[first]] & Role.Word)) continue;
      for (let second = first + 1; second <= first + 1 + gap && roles[tokens[second]] & Role.Word; second++) {
        visit(first, second);
        // Stop where forEachPair does, or the sample would hold pairs of the kind that f leaves out.
        if (this.canBeFirst(first) && roles[tokens[second]] & (Role.Second | Role.EndsClause)) break;
      }
    }
  }

  /** A repeated word is a reduplication, not a part: মনে মনে ভাবা has no মনে ভাবা. */
  canBeFirst(position: number): boolean {
    const { tokens } = this.shard;
    return (
      (this.roles[tokens[position]] & Role.First) !== 0 && (position === 0 || tokens[position - 1] !== tokens[position])
    );
  }

  canBeSecond(position: number): boolean {
    return (this.roles[this.shard.tokens[position]] & Role.Second) !== 0;
  }
}
