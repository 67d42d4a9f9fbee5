import { Candidates } from '../core/candidates/candidates.ts';
import { isKindId, KIND_IDS, kindOf } from '../core/candidates/kinds.ts';
import { parsePatterns } from '../core/candidates/pattern.ts';
import { countsOf } from '../core/corpus/corpus.ts';
import { precisionCurves } from '../core/evaluation/precision.ts';
import type { Verdict } from '../core/evaluation/verdicts.ts';
import { readWhole } from '../core/formats/decode.ts';
import { toTsv } from '../core/formats/delimited.ts';
import { candidateRows, curveRows } from '../core/formats/results.ts';
import { readVerdictList, verdictsFor } from '../core/formats/verdict-list.ts';
import { InputError } from '../core/input-error.ts';
import { MEASURE_IDS, type MeasureId } from '../core/measures/registry.ts';
import type { CountSettings } from '../core/settings.ts';
import { builtInVerdicts, openPath, print } from './files.ts';
import type { LanguageOptions } from './language.ts';
import { loadCorpus } from './load-corpus.ts';

type RankingOptions = CountSettings & LanguageOptions & { minFrequency: number };

async function loadCandidates(paths: readonly string[], options: RankingOptions): Promise<Candidates> {
  if (options.pattern === undefined && !isKindId(options.kind)) {
    throw new InputError(`"${options.kind}" is not a kind. Use ${KIND_IDS.join(', ')}, or give its --pattern.`);
  }
  // A mistake in the pattern should not wait for the analysis.
  parsePatterns(kindOf(options).pattern);
  const { tables, words } = await loadCorpus(paths, options);
  const candidates = new Candidates(countsOf(tables, words, options), options.minFrequency);
  if (candidates.expressions.length === 0) {
    const advice = options.minFrequency > 1 ? ' Try a lower --min-frequency.' : '';
    console.error(`No candidate occurs ${options.minFrequency} or more times.${advice}`);
  }
  return candidates;
}

export async function extract(
  paths: string[],
  options: RankingOptions & { sort: MeasureId; fragments?: boolean },
): Promise<void> {
  const candidates = await loadCandidates(paths, options);
  await print(toTsv(candidateRows(candidates, candidates.ranking(options.sort), options.fragments)));
}

export async function compare(
  paths: string[],
  options: RankingOptions & { verdicts?: string; top: number; valid: Verdict[] },
): Promise<void> {
  const list =
    options.verdicts === undefined
      ? await builtInVerdicts()
      : await readWhole(await openPath(options.verdicts), readVerdictList);
  if (options.verdicts === undefined) console.error('Using the built-in verdicts, which are model-labelled.');
  if (list.isDictionary) console.error('The list has valid expressions only, so each precision is a lower bound.');
  const verdicts = verdictsFor(list, options.kind);
  if (verdicts.size === 0)
    throw new InputError(`There are no verdicts for the kind "${options.kind}". Name theirs with --kind.`);
  const curves = precisionCurves(
    await loadCandidates(paths, options),
    (expression) => verdicts.get(expression) ?? (list.isDictionary ? 'invalid' : undefined),
    { measures: MEASURE_IDS, top: options.top, validVerdicts: options.valid },
  );
  await print(toTsv(curveRows(curves)));
}
