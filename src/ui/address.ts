export const SCREENS = ['corpus', 'candidates', 'judge', 'compare', 'about'] as const;
export type Screen = (typeof SCREENS)[number];

/** Addresses are fragments, so any static host serves them from any path. */
export function addressOf(screen: Screen, expression?: string): string {
  return `#/${screen}${expression ? `?${new URLSearchParams({ expression })}` : ''}`;
}

export function parseAddress(hash: string): { screen?: Screen; expression?: string } {
  const [path, query] = hash.split('?');
  return {
    screen: SCREENS.find((screen) => path === addressOf(screen)),
    expression: new URLSearchParams(query).get('expression') ?? undefined,
  };
}
