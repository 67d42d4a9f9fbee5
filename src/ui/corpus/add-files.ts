import { fromEvent } from 'file-selector';
import type { NamedBlob } from '../../core/formats/decode.ts';
import type { AppState } from '../app-state.svelte.ts';
import { titleOf } from '../shared/format.ts';

/** An example stays as it ships, so texts added while one is open start a corpus of their own. */
export function targetCorpus({ corpus }: AppState) {
  return corpus?.example ? undefined : corpus;
}

function nameFor(files: readonly NamedBlob[]): string {
  const [{ name }] = files;
  if (name.includes('/')) return name.split('/')[0];
  return files.length === 1 ? titleOf(name) : 'My texts';
}

export function addFiles(app: AppState, files: NamedBlob[]): void {
  if (files.length === 0) {
    app.error = 'There were no files to add.';
    return;
  }
  const base = nameFor(files);
  let name = base;
  for (let copy = 2; app.corpora?.some((corpus) => corpus.name === name); copy++) name = `${base} ${copy}`;
  void app.addFiles(targetCorpus(app)?.id ?? { name }, files);
}

/** Hidden files inside a folder, such as .DS_Store, are left out. */
function addWithPaths(app: AppState, files: readonly (readonly [path: string, file: File])[]): void {
  const named = files.map(([path, blob]) => ({ name: path.replace(/^\.?\//, ''), blob }));
  addFiles(
    app,
    named.filter(({ name }) => !name.includes('/.')).sort((a, b) => (a.name < b.name ? -1 : 1)),
  );
}

export function addChosen(app: AppState, input: HTMLInputElement): void {
  addWithPaths(
    app,
    Array.from(input.files ?? [], (file) => [file.webkitRelativePath || file.name, file]),
  );
  // So that choosing the same files again is a change.
  input.value = '';
}

export function addDropped(app: AppState, event: DragEvent): void {
  fromEvent(event).then((items) => {
    addWithPaths(
      app,
      items.flatMap((item) => ('relativePath' in item ? [[item.relativePath, item]] : [])),
    );
  }, app.fail);
}
