import { CORRECTION_REACH, type Correction } from '../bengali/corrections.ts';
import { PASSAGE_FORMATS, type Passage } from '../corpus/passage.ts';
import type { Shard, ShardPassage } from '../corpus/shard.ts';
import type { CountSettings } from '../settings.ts';
import { normalise } from '../text/normalise.ts';
import { PairMatcher } from './match.ts';

export interface Occurrence {
  passage: ShardPassage;
  /** Token positions within the passage. */
  first: number;
  second: number;
  /** The two words as inflected here. */
  form: string;
  /** How the two were analysed. */
  readings: Pick<Correction, 'tagName' | 'lemma'>[];
}

/** The original text around an occurrence, within its sentence. */
export interface ConcordanceLine {
  before: string;
  match: string;
  after: string;
  /** The matched words as analysed, ready to be corrected. */
  words: Correction[];
}

const CONTEXT_TOKENS = 14;

export class OccurrenceFinder {
  private readonly shards: { matcher: PairMatcher; forms: string[] }[];

  constructor(shards: readonly Shard[], settings: CountSettings) {
    this.shards = shards.map((shard) => ({
      matcher: new PairMatcher(shard, settings),
      forms: shard.terms.forms.split('\n'),
    }));
  }

  /** In the order of the texts. */
  find([firstPart, secondPart]: readonly [string, string]): Occurrence[] {
    const occurrences: Occurrence[] = [];
    for (const { matcher, forms } of this.shards) {
      const { tokens, passages } = matcher.shard;
      for (const passage of passages) {
        matcher.forEachPair(passage, (first, second) => {
          if (matcher.citation(tokens[second]) !== secondPart || matcher.citation(tokens[first]) !== firstPart) return;
          const form = `${forms[tokens[first]]} ${forms[tokens[second]]}`;
          const readings = [first, second].map((position) => matcher.reading(tokens[position]));
          occurrences.push({ passage, first: first - passage.start, second: second - passage.start, form, readings });
        });
      }
    }
    return occurrences.sort(({ passage: a }, { passage: b }) => a.textId - b.textId || a.index - b.index);
  }
}

/** Commonest first. */
export function surfaceForms(occurrences: readonly Occurrence[]): { form: string; count: number }[] {
  const counts = new Map<string, number>();
  for (const { form } of occurrences) counts.set(form, (counts.get(form) ?? 0) + 1);
  return Array.from(counts, ([form, count]) => ({ form, count })).sort((a, b) => b.count - a.count);
}

/** Shards keep no offsets: splitting one passage again is cheaper than storing them for every token. */
export function concordanceLines(passage: Passage, occurrences: readonly Occurrence[]): ConcordanceLine[] {
  const { text, starts, ends } = PASSAGE_FORMATS[passage.format].layOut(passage.content);
  const isToken = (position: number) => starts[position] < ends[position];
  const slice = (start: number, end: number) => text.slice(start, end).replace(/\s+/g, ' ');
  const forms = (start: number, end: number) =>
    starts.slice(start, end).map((offset, index) => normalise(text.slice(offset, ends[start + index])));
  return occurrences.map(({ first, second, readings }) => {
    let from = first;
    let to = second;
    while (from > first - CONTEXT_TOKENS && isToken(from - 1)) from--;
    while (to < second + CONTEXT_TOKENS && isToken(to + 1)) to++;
    return {
      before: (isToken(from - 1) ? '… ' : '') + slice(starts[from], starts[first]),
      match: slice(starts[first], ends[second]),
      after: slice(ends[second], ends[to]) + (isToken(to + 1) ? ' …' : ''),
      words: [first, second].map((position, part) => ({
        before: forms(Math.max(from, position - CORRECTION_REACH), position),
        form: forms(position, position + 1)[0],
        after: forms(position + 1, Math.min(to, position + CORRECTION_REACH) + 1),
        ...readings[part],
      })),
    };
  });
}

/** At most `count` items, at even steps through the list. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, step) => items[Math.floor(((step + 0.5) * items.length) / length)]);
}
