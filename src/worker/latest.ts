/** Keeps the result for the latest key, unless making it failed. */
export class Latest<T> {
  private held?: { key: string; value: Promise<T> };

  get(key: unknown[], make: () => Promise<T>): Promise<T> {
    const text = JSON.stringify(key);
    if (this.held?.key === text) return this.held.value;
    const held = (this.held = { key: text, value: make() });
    held.value.catch(() => {
      if (this.held === held) this.held = undefined;
    });
    return held.value;
  }
}
