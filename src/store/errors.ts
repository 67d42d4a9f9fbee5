/** Dexie keeps the cause of an aborted transaction in `inner`, and those of a bulk write in `failures`. */
function namesIn(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  const { inner, failures = [] } = error as { inner?: unknown; failures?: unknown[] };
  return [error.name, ...[inner, ...failures].flatMap(namesIn)];
}

const NO_STORAGE = 'This browser does not let Juti store anything. Allow site data, or leave private browsing.';

const ADVICE: Partial<Record<string, string>> = {
  QuotaExceededError:
    'The browser has no more space for Juti. What was saved before is intact. Delete a corpus or free some disk space, and try again.',
  MissingAPIError: NO_STORAGE,
  SecurityError: NO_STORAGE,
  VersionError: 'A newer Juti has used this browser’s storage. Close Juti’s other tabs and reload.',
};

/** What to tell the user of a storage failure, if it is a known one. */
export function storageAdvice(error: unknown): string | undefined {
  return namesIn(error)
    .map((name) => ADVICE[name])
    .find(Boolean);
}
