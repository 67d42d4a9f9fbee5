// Prints the candidates that the built-in verdicts should cover and do not: shuffled, with examples and no scores.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Candidates } from '../src/core/candidates/candidates.ts';
import { concordanceLines, OccurrenceFinder, spread } from '../src/core/candidates/concordance.ts';
import { countPairs } from '../src/core/candidates/count.ts';
import { judgingPool } from '../src/core/evaluation/pool.ts';
import { readVerdictList } from '../src/core/formats/verdict-list.ts';
import { MEASURE_IDS, type MeasureId } from '../src/core/measures/registry.ts';
import { seededRandom, shuffled } from '../src/core/random.ts';
import { DEFAULT_SETTINGS } from '../src/core/settings.ts';
import { analyseFolders, REFERENCE } from './analyse-folder.ts';
import { ROOT } from './data.ts';

const MODERN: MeasureId[] = [...DEFAULT_SETTINGS.measures, 'frequency'];
const COVERAGE = [
  { folders: REFERENCE, measures: MEASURE_IDS },
  { folders: ['corpus/news'], measures: MODERN },
  { folders: ['wikipedia'], measures: MODERN },
  { folders: ['sample'], measures: MODERN },
];
const EXAMPLES = 4;

const { verdicts } = readVerdictList(readFileSync(join(ROOT, 'src/data/verdicts.tsv'), 'utf8'));
const sheet = new Map<string, string>();
for (const { folders, measures } of COVERAGE) {
  const { shards, passages } = await analyseFolders(folders);
  const candidates = new Candidates(countPairs(shards, DEFAULT_SETTINGS), DEFAULT_SETTINGS.minFrequency);
  const finder = new OccurrenceFinder(shards, DEFAULT_SETTINGS);
  for (const expression of judgingPool(candidates, { measures, top: DEFAULT_SETTINGS.top })) {
    if (verdicts.has(expression) || sheet.has(expression)) continue;
    const occurrences = finder.find(candidates.parts(candidates.expressions.indexOf(expression)));
    const examples = spread(occurrences, EXAMPLES).flatMap((occurrence) => {
      const passage = passages.find(
        ({ textId, index }) => textId === occurrence.passage.textId && index === occurrence.passage.index,
      );
      return (passage ? concordanceLines(passage, [occurrence]) : []).map(
        ({ before, match, after }) =>
          `${before.split(' ').slice(-6).join(' ')}[${match}]${after.split(' ').slice(0, 4).join(' ')}`,
      );
    });
    sheet.set(expression, [expression, ...examples].join('\t'));
  }
}
console.log(shuffled([...sheet.values()], seededRandom(1)).join('\n'));
