/** A pair's count, the counts of pairs with its first and its second word, and of all pairs. */
export interface Counts {
  f: number;
  f1: number;
  f2: number;
  n: number;
}

/** Cells 11, 12, 21 and 22. */
export type Cells = [number, number, number, number];

export function observed({ f, f1, f2, n }: Counts): Cells {
  return [f, f1 - f, f2 - f, n - f1 - f2 + f];
}

export function expected({ f1, f2, n }: Counts): Cells {
  return [(f1 * f2) / n, (f1 * (n - f2)) / n, ((n - f1) * f2) / n, ((n - f1) * (n - f2)) / n];
}
