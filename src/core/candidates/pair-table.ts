import type { Counts } from '../measures/contingency.ts';

/** Every pair in a sample, as columns. `first` and `second` are positions in `words`. */
export interface PairTable extends Record<keyof Counts, Float64Array> {
  words: string[];
  first: Uint32Array;
  second: Uint32Array;
}

export function countsAt({ f, f1, f2, n }: PairTable, row: number): Counts {
  return { f: f[row], f1: f1[row], f2: f2[row], n: n[row] };
}

export class PairTableBuilder {
  private readonly wordIds = new Map<string, number>();
  private readonly columns: Record<'first' | 'second' | keyof Counts, number[]> = {
    first: [],
    second: [],
    f: [],
    f1: [],
    f2: [],
    n: [],
  };

  get wordCount(): number {
    return this.wordIds.size;
  }

  wordId(word: string): number {
    let id = this.wordIds.get(word);
    if (id === undefined) this.wordIds.set(word, (id = this.wordIds.size));
    return id;
  }

  add(first: number, second: number, { f, f1, f2, n }: Counts): void {
    const { columns } = this;
    columns.first.push(first);
    columns.second.push(second);
    columns.f.push(f);
    columns.f1.push(f1);
    columns.f2.push(f2);
    columns.n.push(n);
  }

  finish(): PairTable {
    const { first, second, f, f1, f2, n } = this.columns;
    return {
      words: [...this.wordIds.keys()],
      first: new Uint32Array(first),
      second: new Uint32Array(second),
      f: new Float64Array(f),
      f1: new Float64Array(f1),
      f2: new Float64Array(f2),
      n: new Float64Array(n),
    };
  }
}

/** Adds up tables counted on separate texts. Exact when each lists all of its pairs. */
export function mergeTables(tables: readonly PairTable[]): PairTable {
  if (tables.length === 1) return tables[0];
  const builder = new PairTableBuilder();
  const pairs = new Map<string, { first: number; second: number; f: number }>();
  const f1 = new Map<number, number>();
  const f2 = new Map<number, number>();
  let n = 0;
  for (const table of tables) {
    const ids = table.words.map((word) => builder.wordId(word));
    const marginals = [new Map<number, number>(), new Map<number, number>()];
    table.f.forEach((f, row) => {
      const [first, second] = [ids[table.first[row]], ids[table.second[row]]];
      const key = `${first} ${second}`;
      pairs.set(key, { first, second, f: f + (pairs.get(key)?.f ?? 0) });
      marginals[0].set(first, Math.max(table.f1[row], marginals[0].get(first) ?? 0));
      marginals[1].set(second, Math.max(table.f2[row], marginals[1].get(second) ?? 0));
    });
    [f1, f2].forEach((totals, side) => {
      for (const [word, count] of marginals[side]) totals.set(word, count + (totals.get(word) ?? 0));
    });
    n += table.n.reduce((a, b) => Math.max(a, b), 0);
  }
  for (const { first, second, f } of pairs.values()) {
    builder.add(first, second, { f, f1: f1.get(first) ?? f, f2: f2.get(second) ?? f, n });
  }
  return builder.finish();
}
