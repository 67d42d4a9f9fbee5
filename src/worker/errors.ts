import { transferHandlers } from 'comlink';
import { messageOf } from '../core/input-error.ts';
import { storageAdvice } from '../store/errors.ts';

/** Only an error's message crosses to the page, so put the cause of a storage failure into it first. */
export function reportStorageErrors(): void {
  const thrown = transferHandlers.get('throw');
  if (!thrown) return;
  transferHandlers.set('throw', {
    ...thrown,
    serialize: ({ value }: { value: unknown }) =>
      thrown.serialize({ value: new Error(storageAdvice(value) ?? messageOf(value)) }),
  });
}
