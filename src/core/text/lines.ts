/** The lines of one long string, and any added after them. A line becomes a string of its own only when asked for. */
export class Lines {
  private readonly added: string[] = [];
  private starts?: Uint32Array;

  constructor(
    private readonly text: string,
    private readonly count: number,
  ) {}

  get(line: number): string {
    if (line >= this.count) return this.added[line - this.count];
    const starts = (this.starts ??= this.findStarts());
    return this.text.slice(starts[line], starts[line + 1] - 1);
  }

  add(line: string): void {
    this.added.push(line);
  }

  private findStarts(): Uint32Array {
    const { text, count } = this;
    const starts = new Uint32Array(count + 1);
    for (let line = 1; line < count; line++) starts[line] = text.indexOf('\n', starts[line - 1]) + 1;
    starts[count] = text.length + 1;
    return starts;
  }
}
