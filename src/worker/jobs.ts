import type { StudyContext } from './context.ts';

/** The long task that the user can cancel. */
export class Jobs {
  private running?: AbortController;

  constructor(private readonly context: StudyContext) {}

  /** Gives nothing if it was cancelled. */
  async run<T>(task: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    const { signal } = (this.running = new AbortController());
    try {
      return await task(signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      this.context.report();
    }
  }

  cancel(): void {
    this.running?.abort();
  }
}
