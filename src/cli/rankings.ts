import { precisionCurves } from '../core/evaluation/precision.ts';
import type { Verdict } from '../core/evaluation/verdicts.ts';
import { readWhole } from '../core/formats/decode.ts';
import { toTsv } from '../core/formats/delimited.ts';
import { candidateRows, curveRows } from '../core/formats/results.ts';
import { readVerdictList } from '../core/formats/verdict-list.ts';
import { MEASURE_IDS, type MeasureId } from '../core/measures/registry.ts';
import { openPath, packagePath, print } from './files.ts';
import { loadCandidates, type CorpusOptions } from './load-corpus.ts';

export async function extract(paths: string[], options: CorpusOptions & { sort: MeasureId }): Promise<void> {
  const candidates = await loadCandidates(paths, options);
  await print(toTsv(candidateRows(candidates, candidates.ranking(options.sort))));
}

export async function compare(
  paths: string[],
  options: CorpusOptions & { verdicts?: string; top: number; valid: Verdict[] },
): Promise<void> {
  const { verdicts, isDictionary } = await readWhole(
    await openPath(options.verdicts ?? packagePath('src/data/verdicts.tsv')),
    readVerdictList,
  );
  if (!options.verdicts) console.error('Using the built-in verdicts, which are model-labelled.');
  if (isDictionary) console.error('The list has valid expressions only, so each precision is a lower bound.');
  const curves = precisionCurves(
    await loadCandidates(paths, options),
    (expression) => verdicts.get(expression) ?? (isDictionary ? 'invalid' : undefined),
    { measures: MEASURE_IDS, top: options.top, validVerdicts: options.valid },
  );
  await print(toTsv(curveRows(curves)));
}
