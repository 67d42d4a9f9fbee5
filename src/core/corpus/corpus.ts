import type { CorpusWords } from '../candidates/corpus-words.ts';
import { mergeTables, type CountColumns } from '../candidates/count-columns.ts';
import { countKind } from '../candidates/count.ts';
import type { CountSettings } from '../settings.ts';
import type { Shard } from './shard.ts';

/** Analysed texts, or count tables. */
export interface Corpus {
  shards: Shard[];
  tables: CountColumns[];
}

/** Count tables were counted elsewhere, so the settings do not apply to them. */
export function countsOf(tables: readonly CountColumns[], words: CorpusWords, settings: CountSettings): CountColumns {
  return tables.length > 0 ? mergeTables(tables) : countKind(words, settings);
}
