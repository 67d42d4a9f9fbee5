import { Citations } from '../candidates/citations.ts';
import { ShardWords } from '../candidates/shard-words.ts';
import { inTextOrder, type Shard, type ShardPassage } from '../corpus/shard.ts';
import { decide } from './decide.ts';
import type { Detector } from './detector.ts';
import { EvidenceFinder } from './evidence.ts';
import { ListedFinder } from './listed.ts';
import type { DetectedMark } from './mark.ts';
import { resolve, wholeNames, type Accepted } from './resolve.ts';

export interface DetectedPassage {
  words: ShardWords;
  passage: ShardPassage;
  /** Their tokens are positions in the shard. */
  marks: DetectedMark[];
}

/** The marks of each passage, in the order of the texts. */
export function* detect(shards: readonly Shard[], detector: Detector): Generator<DetectedPassage> {
  const { method, lexicon, weights } = detector;
  const citations = new Citations();
  const listed = new ListedFinder(method === 'hybrid' || method === 'lexicon' ? lexicon.listed : []);
  const passages = shards
    .flatMap((shard) => {
      const words = new ShardWords(shard);
      const finder = new EvidenceFinder(words, citations, detector);
      return words.shard.passages.map((passage) => ({ words, passage, finder }));
    })
    .sort((a, b) => inTextOrder(a.passage, b.passage));

  for (const { words, passage, finder } of passages) {
    const accepted: Accepted[] = [];
    const nameLinks: Accepted[] = [];
    finder.forEach(passage, (evidence) => {
      const decision = decide(evidence, weights, method);
      if (!decision) return;
      const { positions, cited } = evidence.hit;
      const joined = positions[0] === positions[1];
      // Of compounds in one word, only those of equal parts are marked.
      if (joined && evidence.kind === 'adjective-noun') return;
      const kind = joined && evidence.kind === 'noun-noun' ? 'coordinate' : evidence.kind;
      const tokens = joined ? [positions[0]] : Array.from(positions);
      (kind === 'name' ? nameLinks : accepted).push({
        kind,
        tokens,
        expression: evidence.entry?.expression ?? citations.join(cited),
        reason: decision.reason,
        confidence: decision.confidence,
      });
    });
    accepted.push(...wholeNames(nameLinks).filter(({ expression }) => !lexicon.rejects('name', expression)));
    const spellingsAt = (position: number, isLast: boolean) => {
      const term = words.shard.tokens[position];
      return [words.forms.get(term), words.inflectedCitation(term), ...(isLast ? [words.lemmas.get(term)] : [])];
    };
    for (const { entry, tokens } of listed.find(passage.start, passage.end, spellingsAt)) {
      const reason = { by: 'lexicon', verdict: entry.verdict, modelLabelled: false } as const;
      accepted.push({ kind: entry.kind || 'other', tokens, expression: entry.expression, reason, confidence: 0 });
    }
    yield { words, passage, marks: resolve(accepted) };
  }
}
