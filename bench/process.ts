import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export interface Timing {
  seconds: number;
  /** Peak resident memory. */
  megabytes?: number;
  /** Milliseconds. Browsers report only tasks of 50 or more. */
  longestTask?: number;
}

/** The whole process, start-up included, as GNU time sees it. */
export async function timeProcess(name: string, program: string, args: string[]): Promise<Record<string, Timing>> {
  const { stderr } = await promisify(execFile)('time', ['-f', '%e %M', program, ...args], {
    maxBuffer: 2 ** 30,
    encoding: 'buffer',
  });
  const [seconds, kilobytes] = String(stderr).trim().split(/\s/).slice(-2).map(Number);
  return { [name]: { seconds, megabytes: kilobytes / 1024 } };
}
