import { inReadingOrder, type DetectedMark } from './mark.ts';

export interface Accepted extends DetectedMark {
  confidence: number;
}

/** Where several kinds fit the same words, the more particular names them. */
const PARTICULAR_FIRST = ['reduplication', 'coordinate', 'compound-verb', 'verb-verb'];
const NOMINAL = new Set(['noun-noun', 'adjective-noun', 'coordinate']);
const CONJUNCT = new Set(['noun-verb', 'adjective-verb', 'adverb-verb']);

/** Names are matched two words at a time, so join those that share a word. */
export function wholeNames(links: Accepted[]): Accepted[] {
  const names: Accepted[] = [];
  for (const link of links.sort(inReadingOrder)) {
    const name = names.at(-1);
    if (name && name.tokens.at(-1) === link.tokens[0]) {
      name.tokens.push(...link.tokens.slice(1));
      name.expression += link.expression.slice(link.expression.indexOf(' '));
      name.reason = { by: 'rule' };
    } else {
      names.push(link);
    }
  }
  return names;
}

/** Whether `mark` may not stand beside `kept`, with which it shares a word. */
function clashes(mark: Accepted, kept: Accepted): boolean {
  const isWhole = kept.kind === 'name' || kept.tokens.length > 2;
  const isInside = mark.tokens.every((token) => kept.tokens.includes(token));
  if (isInside && mark.tokens.length === kept.tokens.length) return true;
  if (mark.reason.by === 'lexicon' && !mark.reason.modelLabelled) return false;
  if (isInside && isWhole) return true;
  if (mark.tokens.length === 1 || kept.tokens.length === 1) return false;
  // A long chain of nouns is split into its strongest pairs, and a verb has one partner.
  if (NOMINAL.has(mark.kind)) return NOMINAL.has(kept.kind) || kept.kind === 'name';
  return CONJUNCT.has(mark.kind) && CONJUNCT.has(kept.kind) && mark.tokens.at(-1) === kept.tokens.at(-1);
}

/** Of all the accepted matches, those that can stand together, in reading order. */
export function resolve(accepted: readonly Accepted[]): DetectedMark[] {
  const rank = ({ kind, tokens }: Accepted) => {
    const particular = PARTICULAR_FIRST.indexOf(kind);
    return tokens.length > 2
      ? -tokens.length
      : kind === 'name'
        ? -1
        : particular < 0
          ? PARTICULAR_FIRST.length
          : particular;
  };
  const ordered = accepted
    .map((mark) => ({ mark, rank: rank(mark) }))
    .sort((a, b) => a.rank - b.rank || b.mark.confidence - a.mark.confidence);
  const keptAt = new Map<number, Accepted[]>();
  const kept: Accepted[] = [];
  for (const { mark } of ordered) {
    if (mark.tokens.some((token) => keptAt.get(token)?.some((other) => clashes(mark, other)))) continue;
    kept.push(mark);
    for (const token of mark.tokens) keptAt.set(token, [...(keptAt.get(token) ?? []), mark]);
  }
  return kept.sort(inReadingOrder);
}
