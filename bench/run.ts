// Times Juti beside its peers. docs/speed.md has the set-up and the figures.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { DATA } from '../training/data.ts';
import { timePage } from './page.ts';
import { timeProcess, type Timing } from './process.ts';
import { writeTenTimes } from './ten-times.ts';

const { values } = parseArgs({
  options: {
    python: { type: 'string', default: 'python3' },
    corpus: { type: 'string', default: join(DATA, 'corpus') },
    runs: { type: 'string', default: '5' },
    'ten-times': { type: 'boolean', default: false },
  },
});

type Job = () => Promise<Record<string, Timing>>;

const peer =
  (name: string): Job =>
  () =>
    timeProcess(name, values.python, [join(DATA, '../bench/peers.py'), name.toLowerCase(), values.corpus]);

const juti = (folder: string, suffix = ''): Job[] => [
  () => timeProcess(`juti extract${suffix}`, process.execPath, ['dist-cli/juti.js', 'extract', folder]),
  () => timePage(folder, suffix),
];

const detection =
  (format: string): Job =>
  () =>
    timeProcess(`juti detect --format ${format}`, process.execPath, [
      'dist-cli/juti.js',
      'detect',
      values.corpus,
      '--format',
      format,
    ]);

const scratch = mkdtempSync(join(tmpdir(), 'juti-bench-'));
const timings = new Map<string, Timing[]>();
try {
  const jobs = [peer('NLTK'), peer('DuckDB'), ...juti(values.corpus), ...['list', 'cupt'].map(detection)];
  if (values['ten-times']) jobs.push(...juti(writeTenTimes(values.corpus, scratch), ', ten times'));
  // Jobs take turns, so that a busy spell slows them alike.
  for (let run = 0; run < Number(values.runs); run++) {
    for (const job of jobs) {
      for (const [name, timing] of Object.entries(await job()))
        timings.set(name, [...(timings.get(name) ?? []), timing]);
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}

function median(name: string, figure: keyof Timing): number {
  const figures = (timings.get(name) ?? []).flatMap((timing) => timing[figure] ?? []).sort((a, b) => a - b);
  return (figures[(figures.length - 1) >> 1] + figures[figures.length >> 1]) / 2;
}

const shown = (value: number, digits: number) => (Number.isNaN(value) ? '' : value.toFixed(digits));

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, medians of ${values.runs}\n`);
console.log(
  '| Job | Seconds | NLTK ÷ this | DuckDB ÷ this | Peak MB | Longest page task, ms |\n|---|--:|--:|--:|--:|--:|',
);
for (const name of timings.keys()) {
  const seconds = median(name, 'seconds');
  const comparable = !/ten times|reload|concordance|detect/.test(name);
  const ratios = ['NLTK', 'DuckDB'].map((other) => (comparable ? shown(median(other, 'seconds') / seconds, 2) : ''));
  const longest = median(name, 'longestTask');
  const cells = [
    name,
    shown(seconds, 2),
    ...ratios,
    shown(median(name, 'megabytes'), 0),
    longest < 50 ? 'under 50' : shown(longest, 0),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
