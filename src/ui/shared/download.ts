import type { AppState } from '../app-state.svelte.ts';

export function download(app: AppState, content: Promise<Blob>, name: string): void {
  content.then((blob) => {
    const href = URL.createObjectURL(blob);
    Object.assign(document.createElement('a'), { href, download: name }).click();
    // The download holds the blob from the click on.
    setTimeout(() => URL.revokeObjectURL(href));
  }, app.fail);
}
