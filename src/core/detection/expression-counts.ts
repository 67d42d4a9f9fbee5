import type { DetectedMark } from './mark.ts';

export interface ExpressionCount {
  expression: string;
  kind: string;
  count: number;
}

/** Commonest first, then by code point. What has no count of its own counts once. */
export function addUpCounts(items: Iterable<Omit<ExpressionCount, 'count'> & { count?: number }>): ExpressionCount[] {
  const byKind = new Map<string, Map<string, number>>();
  for (const { expression, kind, count = 1 } of items) {
    const counts = byKind.get(kind) ?? new Map<string, number>();
    byKind.set(kind, counts.set(expression, count + (counts.get(expression) ?? 0)));
  }
  return [...byKind]
    .flatMap(([kind, counts]) => Array.from(counts, ([expression, count]) => ({ expression, kind, count })))
    .sort(
      (a, b) =>
        b.count - a.count || ((a.expression === b.expression ? a.kind < b.kind : a.expression < b.expression) ? -1 : 1),
    );
}

export function countExpressions(groups: Iterable<{ marks: readonly DetectedMark[] }>): ExpressionCount[] {
  function* marks() {
    for (const group of groups) yield* group.marks;
  }
  return addUpCounts(marks());
}
