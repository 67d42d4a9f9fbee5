export const SCREENS = ['corpus', 'candidates', 'judge', 'compare', 'about'] as const;
export type Screen = (typeof SCREENS)[number];

/** Addresses are fragments, so any static host serves them from any path. */
export function addressOf(screen: Screen, expression?: string): string {
  return `#/${screen}${expression ? `?${new URLSearchParams({ expression })}` : ''}`;
}

export class Route {
  private hash = $state(location.hash);
  /** Absent at the bare address. */
  readonly screen = $derived(SCREENS.find((screen) => this.hash.split('?')[0] === addressOf(screen)));
  readonly expression = $derived(new URLSearchParams(this.hash.split('?').at(1)).get('expression') ?? undefined);

  readonly sync = (): void => {
    this.hash = location.hash;
  };

  go(screen: Screen, expression?: string): void {
    location.hash = addressOf(screen, expression);
    this.sync();
  }
}
