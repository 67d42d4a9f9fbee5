import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const scratch = mkdtempSync(join(tmpdir(), 'juti-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export function write(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** Runs the built command. `rows` is its output split at tabs. */
export function juti(...args) {
  const result = spawnSync(process.execPath, ['dist-cli/juti.js', ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 });
  return {
    ...result,
    rows: result.stdout
      .trimEnd()
      .split('\n')
      .map((line) => line.split('\t')),
  };
}
