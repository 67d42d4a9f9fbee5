import { analysePassages } from '../core/corpus/analyse-passages.ts';
import type { Corpus } from '../core/corpus/corpus.ts';
import { passageKey, restrictTo, type Shard } from '../core/corpus/shard.ts';
import { addShards, storedPassages, textsOf } from '../store/corpora.ts';
import { presentVersion, readyAnalysers } from './analysers.ts';
import type { StudyContext } from './context.ts';

/** A stored corpus, from the cache. Whatever the cache lacks is analysed again. */
export function loadCorpus(context: StudyContext, corpusId: number): Promise<Corpus> {
  const { db } = context;
  return context.exclusively(async () => {
    const analyserVersion = await presentVersion(context);
    const textIds = new Set((await textsOf(db, corpusId)).map(({ id }) => id));
    const tables = (await db.countTables.bulkGet([...textIds])).flatMap((record) => record?.table ?? []);
    const records = await db.shards.where({ corpusId }).toArray();
    await db.shards.bulkDelete(records.filter(({ analyser }) => analyser !== analyserVersion).map(({ id }) => id));
    const cached = restrictTo(
      textIds,
      records.filter(({ analyser }) => analyser === analyserVersion).map(({ shard }) => shard),
    );
    const analysed = new Set(cached.flatMap(({ passages }) => passages.map(passageKey)));
    const missing = (await db.passages.toCollection().primaryKeys()).filter(
      ([textId, index]) => textIds.has(textId) && !analysed.has(passageKey({ textId, index })),
    );
    return {
      tables,
      shards: missing.length > 0 ? [...cached, ...(await analyseAgain(context, corpusId, missing))] : cached,
    };
  });
}

async function analyseAgain(context: StudyContext, corpusId: number, keys: [number, number][]): Promise<Shard[]> {
  const { db } = context;
  let done = 0;
  try {
    const { analysers, version } = await readyAnalysers(context);
    const shards = await analysePassages(storedPassages(db, keys), {
      analysers,
      onAnalysed: ({ length }) => {
        context.report({ share: (done += length) / keys.length, detail: 'Updating the analysis' });
      },
    });
    // The results are good even if there is no room to cache them.
    await addShards(db, corpusId, version, shards).catch(console.warn);
    return shards;
  } finally {
    context.report();
  }
}
