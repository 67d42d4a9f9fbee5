/** As much of a list as the page shows, and how long it is. */
export const firstOf = <T>(items: T[], count = 100): { total: number; shown: T[] } => ({
  total: items.length,
  shown: items.slice(0, count),
});
