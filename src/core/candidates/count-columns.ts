import { COUNT_NAMES, type Counts } from '../measures/contingency.ts';

/** Every expression in a sample, as columns. */
export interface CountColumns {
  words: string[];
  /** For each of the two or three parts, positions in `words`. */
  parts: Uint32Array[];
  counts: Partial<Record<keyof Counts, Float64Array>> & { f: Float64Array };
  /** By row, the longer expression in which alone it occurs. */
  fragments: Map<number, string>;
  /** The compounds whose count includes a spelling as one word, by that word. */
  solid?: ReadonlyMap<string, readonly string[]>;
}

export function countsAt({ counts }: CountColumns, row: number): Counts {
  const { f, f1, f2, n, f3, f12, f13, f23 } = counts as Record<keyof Counts, Float64Array>;
  const pair = { f: f[row], f1: f1[row], f2: f2[row], n: n[row] };
  return counts.f3 ? { ...pair, f3: f3[row], f12: f12[row], f13: f13[row], f23: f23[row] } : pair;
}

export function partsAt({ words, parts }: CountColumns, row: number): string[] {
  return parts.map((column) => words[column[row]]);
}

/** For tables small enough to have an object for each row. */
export function toCountColumns(rows: readonly { parts: readonly string[]; counts: Counts }[]): CountColumns {
  const ids = new Map([...new Set(rows.flatMap(({ parts }) => parts))].map((word, id) => [word, id]));
  const column = (name: keyof Counts) => new Float64Array(rows.map(({ counts }) => counts[name] ?? 0));
  const names = COUNT_NAMES.filter((name) => rows.at(0)?.counts[name] !== undefined);
  return {
    words: [...ids.keys()],
    parts: (rows.at(0)?.parts ?? []).map(
      (_, part) => new Uint32Array(rows.map(({ parts }) => ids.get(parts[part]) ?? 0)),
    ),
    counts: { ...Object.fromEntries(names.map((name) => [name, column(name)])), f: column('f') },
    fragments: new Map(),
  };
}

/** Adds up tables of pairs that were counted on separate texts. Exact when each lists all of its pairs. */
export function mergeTables(tables: readonly CountColumns[]): CountColumns {
  if (tables.length === 1) return tables[0];
  const pairs = new Map<string, { parts: string[]; f: number }>();
  const totals = new Map<string, number>();
  const marginalKeys = ([first, second]: readonly string[]) => ({ f1: `1 ${first}`, f2: `2 ${second}`, n: 'n' });
  const names = ['f1', 'f2', 'n'] as const;
  for (const table of tables) {
    const own = new Map<string, number>();
    table.counts.f.forEach((f, row) => {
      const [parts, counts] = [partsAt(table, row), countsAt(table, row)];
      pairs.set(parts.join('\t'), { parts, f: f + (pairs.get(parts.join('\t'))?.f ?? 0) });
      const keys = marginalKeys(parts);
      for (const name of names) own.set(keys[name], Math.max(counts[name], own.get(keys[name]) ?? 0));
    });
    for (const [key, count] of own) totals.set(key, count + (totals.get(key) ?? 0));
  }
  return toCountColumns(
    Array.from(pairs.values(), ({ parts, f }) => {
      const [f1, f2, n] = names.map((name) => totals.get(marginalKeys(parts)[name]) ?? f);
      return { parts, counts: { f, f1, f2, n } };
    }),
  );
}
