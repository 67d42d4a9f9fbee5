import { countPairs } from '../candidates/count.ts';
import { mergeTables, type PairTable } from '../candidates/pair-table.ts';
import type { CountSettings } from '../settings.ts';
import type { Shard } from './shard.ts';

/** Analysed texts, or count tables. */
export interface Corpus {
  shards: Shard[];
  tables: PairTable[];
}

/** Count tables were counted elsewhere, so the settings do not apply to them. */
export function pairsOf({ shards, tables }: Corpus, settings: CountSettings): PairTable {
  return tables.length > 0 ? mergeTables(tables) : countPairs(shards, settings);
}
