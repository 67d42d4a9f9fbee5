/** A fault in what the user gave. The message names the cause and, where there is one, the way out. */
export class InputError extends Error {
  override name = 'InputError';

  constructor(cause: string, line?: number) {
    super(line === undefined ? cause : `Line ${line}: ${cause}`);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
