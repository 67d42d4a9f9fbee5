import { addressOf, parseAddress, type Screen } from './address.ts';

export class Route {
  private hash = $state(location.hash);
  /** Absent at the bare address. */
  readonly screen = $derived(parseAddress(this.hash).screen);
  readonly expression = $derived(parseAddress(this.hash).expression);

  readonly sync = (): void => {
    this.hash = location.hash;
  };

  go(screen: Screen, expression?: string): void {
    location.hash = addressOf(screen, expression);
    this.sync();
  }
}
