import { addressOf, parseAddress, type Screen } from './address.ts';

export class Route {
  private hash = $state(location.hash);
  /** Absent at the bare address. */
  readonly screen = $derived(parseAddress(this.hash).screen);
  readonly item = $derived(parseAddress(this.hash).item);
  /** Of the expression, where the address names it. */
  readonly kind = $derived(parseAddress(this.hash).kind);

  readonly sync = (): void => {
    this.hash = location.hash;
  };

  go(screen: Screen, item?: string): void {
    location.hash = addressOf(screen, item);
    this.sync();
  }
}
