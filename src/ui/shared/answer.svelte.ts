import { getApp } from '../app-state.svelte.ts';

/**
 * The worker's answer to a question, asked again whenever state that `ask` reads changes.
 * The last answer stays until the next arrives, and an outdated one is dropped.
 */
export function answerTo<T>(ask: () => Promise<T>): { readonly value: T | undefined } {
  const app = getApp();
  let value = $state.raw<T>();
  $effect(() => {
    let current = true;
    ask().then(
      (answer) => {
        if (current) value = answer;
      },
      (error: unknown) => {
        if (current) app.fail(error);
      },
    );
    return () => (current = false);
  });
  return {
    get value() {
      return value;
    },
  };
}
