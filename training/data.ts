import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');

export const MODEL_PATH = join(ROOT, 'src/data/bengali.model');
export const DETECTOR_PATH = join(ROOT, 'src/data/detector.model');

/** The corpora and word lists that docs/data.md credits. They are not part of the repository. */
export const DATA = resolve(ROOT, process.env.JUTI_DATA ?? '../shared/data');

/** Paths that start with `sample/` are the repository's own texts; all others are in the data folder. */
export const locate = (path: string) => join(path.startsWith('sample') ? join(ROOT, 'src/examples') : DATA, path);

export const readData = (path: string): string => readFileSync(locate(path), 'utf8');

export const listData = (folder: string): string[] =>
  readdirSync(locate(folder))
    .sort()
    .map((name) => `${folder}/${name}`);

export const readLabels = (name: string): string => readFileSync(join(ROOT, 'training/labels', name), 'utf8');

/** The lines of a file, split at tabs, without comments and empty lines. */
export const tabbedLines = (text: string): string[][] =>
  text
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('# '))
    .map((line) => line.split('\t'));
