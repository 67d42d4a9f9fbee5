import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { CorpusWords } from '../core/candidates/corpus-words.ts';
import { MOST_ANALYSERS, type Analyser } from '../core/corpus/analyse-passages.ts';
import { importFiles } from '../core/corpus/import-files.ts';
import type { Passage } from '../core/corpus/passage.ts';
import { ShardMaker } from '../core/corpus/shard-maker.ts';
import { InputError } from '../core/input-error.ts';
import { builtInDetector, builtInModel, openPaths, packagePath } from './files.ts';
import { readCustomisation, type LanguageOptions } from './language.ts';

/** With less than this to do, a thread costs more than it saves. */
const BYTES_PER_THREAD = 4_000_000;

export async function loadCorpus(
  paths: readonly string[],
  options: LanguageOptions,
  onAnalysed?: (batch: Passage[]) => void,
) {
  const customisation = await readCustomisation(options);
  const files = await openPaths(paths);
  const bytes = files.reduce((sum, { blob }) => sum + blob.size, 0);
  const threads = Math.min(availableParallelism(), MOST_ANALYSERS, Math.ceil(bytes / BYTES_PER_THREAD));
  const workers = Array.from({ length: threads - 1 }, () => new Worker(packagePath('dist-cli/analyser.js')));
  try {
    const remote = workers.map((worker) => wrap<Analyser>(nodeEndpoint(worker)));
    const analysers: Analyser[] = [new ShardMaker(builtInModel()), ...remote];
    // Not awaited: a thread answers in order, and this one can start before the others are ready.
    for (const analyser of analysers) void analyser.customise(customisation);
    const corpus = await importFiles(files, { analysers, onAnalysed });
    const problems = corpus.skipped.map(({ name, reason }) => `${name}: ${reason}`);
    if (corpus.texts.length === 0) throw new InputError(problems.join('\n') || 'There are no files to analyse.');
    for (const problem of problems) console.error(`Skipped ${problem}`);
    return { tables: corpus.tables, words: new CorpusWords(corpus.shards, () => builtInDetector().coordinated) };
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}
