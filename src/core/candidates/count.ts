import type { CountSettings } from '../settings.ts';
import { Citations } from './citations.ts';
import type { CorpusWords } from './corpus-words.ts';
import { partsAt, type CountColumns } from './count-columns.ts';
import { Neighbours } from './fragments.ts';
import { kindOf } from './kinds.ts';
import { Matcher } from './matcher.ts';
import { parsePatterns } from './pattern.ts';
import { JOINT, Sample } from './sample.ts';
import { findSolidSpellings, type SolidSpellings } from './solid.ts';
import { PairTally } from './tally.ts';

/** Counts every occurrence of a kind by citation form. No frequency filter applies here. */
export function countKind(corpus: CorpusWords, settings: CountSettings): CountColumns {
  const apart = count(corpus, settings, new Map());
  const solid = kindOf(settings).joins ? findSolidSpellings(corpus, apart) : undefined;
  return solid?.size ? count(corpus, settings, solid) : apart;
}

function count(corpus: CorpusWords, settings: CountSettings, solid: SolidSpellings): CountColumns {
  const kind = kindOf(settings);
  const { length } = parsePatterns(kind.pattern)[0].parts;
  const citations = new Citations();
  const sample = new Sample(length);
  // A trigram is the pair of its first two words' id and its third word.
  const [starts, expressions] = [new PairTally(), new PairTally()];
  const [before, after] = [new Neighbours(), new Neighbours()];

  for (const words of corpus.shards) {
    const matcher = new Matcher(corpus, words, kind, citations, { gap: settings.gap, solid });
    const { tokens, passages } = words.shard;
    for (const passage of passages) {
      const lastOf = settings.sample === 'all' ? new Map<number, number>() : undefined;
      matcher.forEach(passage, ({ positions, cited }) => {
        const id = expressions.add(length === 3 ? starts.add(cited[0], cited[1]) : cited[0], cited[length - 1]);
        sample.add(cited);
        before.see(id, expressions.counts[id], words, positions[0] > 0 ? tokens[positions[0] - 1] : 0);
        after.see(id, expressions.counts[id], words, tokens[positions[length - 1] + 1]);
        if (positions[0] < positions[1]) lastOf?.set(positions[0], positions[length - 1]);
      });
      if (lastOf) sample.addOtherWords(matcher, passage, settings.gap, lastOf);
    }
  }

  const [firsts, lasts] = [expressions.firsts, expressions.seconds].map((column) => column.slice(0, expressions.size));
  const parts =
    length === 3
      ? [firsts.map((id) => starts.firsts[id]), firsts.map((id) => starts.seconds[id]), lasts]
      : [firsts, lasts];
  const table: CountColumns = {
    words: citations.texts,
    parts,
    counts: { ...marginals(sample, parts), f: new Float64Array(expressions.counts.subarray(0, expressions.size)) },
    fragments: new Map(),
    solid,
  };
  for (const [row, word] of after.constant()) table.fragments.set(row, [...partsAt(table, row), word].join(' '));
  for (const [row, word] of before.constant()) {
    table.fragments.set(row, `${word} ${table.fragments.get(row) ?? partsAt(table, row).join(' ')}`);
  }
  return table;
}

function marginals(sample: Sample, parts: readonly Uint32Array[]): Record<string, Float64Array> {
  const column = (countAt: (row: number) => number) => new Float64Array(parts[0].length).map((_, row) => countAt(row));
  const columns: Record<string, Float64Array> = { n: column(() => sample.size) };
  sample.byPart.forEach((counts, part) => (columns[`f${part + 1}`] = column((row) => counts[parts[part][row]])));
  Object.entries(JOINT).forEach(([name, [first, second]], index) => {
    const tally = sample.joint.at(index);
    if (tally) columns[name] = column((row) => tally.countOf(parts[first][row], parts[second][row]));
  });
  return columns;
}
