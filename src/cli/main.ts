#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { KIND_IDS } from '../core/candidates/kinds.ts';
import { METHODS } from '../core/detection/decide.ts';
import { VERDICTS } from '../core/evaluation/verdicts.ts';
import { MARKED_FORMATS } from '../core/formats/marked-text.ts';
import { messageOf } from '../core/input-error.ts';
import { MEASURE_IDS } from '../core/measures/registry.ts';
import { DEFAULT_SETTINGS, WIDEST_GAP } from '../core/settings.ts';
import { detect } from './detection.ts';
import { diff } from './diff.ts';
import { tag, train } from './language.ts';
import { compare, extract } from './rankings.ts';

const wholeNumber =
  (least: number, most = Infinity) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least}${most < Infinity ? ` to ${most}` : ' up'}.`);
  };

const listOf =
  (choices: readonly string[]) =>
  (text: string): string[] => {
    const items = text.split(',').map((item) => item.trim());
    if (items.every((item) => choices.includes(item))) return items;
    throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
  };

const program = new Command('juti').description('Finds Bengali multiword expressions.').version(version);

const analysingCommand = (name: string) =>
  program
    .command(name)
    .option('--model <file>', 'a model other than the built-in one')
    .option('--lexicon <file>', 'your own entries: columns ITEM, CATEGORY and, if wanted, LEMMA');

const corpusCommand = (name: string) =>
  analysingCommand(name)
    .argument('<path...>', 'files or folders: raw text, CoNLL-U, or count tables')
    .option('--kind <kind>', `${KIND_IDS.join(', ')}; with --pattern, the name in your verdicts`, DEFAULT_SETTINGS.kind)
    .option('--pattern <pattern>', 'a kind of your own, such as "NOUN[Case=Loc] VERB"')
    .option('--min-frequency <n>', 'leave out rarer pairs', wholeNumber(1), DEFAULT_SETTINGS.minFrequency)
    .option('--gap <n>', 'words that may stand between the parts', wholeNumber(0, WIDEST_GAP), DEFAULT_SETTINGS.gap)
    .addOption(
      new Option('--sample <pairs>', 'the pairs that f1, f2 and N count')
        .choices(['kind', 'all'])
        .default(DEFAULT_SETTINGS.sample),
    );

program
  .command('serve')
  .description('serve the page on localhost (the default)')
  .option('--port <n>', 'the browser keeps separate corpora and verdicts for each port', wholeNumber(0, 65535), 5884)
  .option('--open', 'open it in the browser')
  .action(async (options: { port: number; open?: boolean }) => (await import('./serve.ts')).serve(options));

corpusCommand('extract')
  .description('list every candidate with its scores, as TSV')
  .addOption(new Option('--sort <measure>', 'the measure to rank by').choices(MEASURE_IDS).default('salience'))
  .option('--fragments', 'add a column for the longer expression in which alone a candidate occurs')
  .action(extract);

corpusCommand('compare')
  .description('list precision at every k for every measure, as TSV')
  .option('--verdicts <file>', 'columns expression and verdict (default: the built-in, model-labelled verdicts)')
  .option('--top <k>', 'the greatest k', wholeNumber(1), DEFAULT_SETTINGS.top)
  .option('--valid <verdicts>', 'the verdicts that count as valid', listOf(VERDICTS), DEFAULT_SETTINGS.validVerdicts)
  .action(compare);

analysingCommand('tag')
  .description('write tags and lemmas as CoNLL-U')
  .argument('<file>', 'raw text, or CoNLL-U, which keeps its tokens')
  .action(tag);

analysingCommand('detect')
  .description('mark each occurrence of an expression')
  .argument('<path...>', 'raw text, or CoNLL-U, which keeps its tokens')
  .addOption(
    new Option('--format <format>', 'what to write').choices([...Object.keys(MARKED_FORMATS), 'list']).default('cupt'),
  )
  .addOption(new Option('--method <method>', 'the evidence to use').choices(METHODS).default('hybrid'))
  .option('--verdicts <file>', 'your verdicts, which win over the built-in, model-labelled ones')
  .option('--corpus <path...>', 'texts to take association scores from (default: the bundled counts)')
  .action(detect);

program
  .command('train')
  .description('train a tagger, and list its accuracy before and after on held-out text')
  .argument('<file...>', 'CoNLL-U')
  .requiredOption('--out <model>', 'the model file to write')
  .option('--model <file>', 'the model to start from (default: the built-in one)')
  .action(train);

program
  .command('diff')
  .description('compare the tags of two CoNLL-U files, or score a .cupt file against another or a list')
  .argument('<gold>')
  .argument('<system>')
  .action(diff);

// A reader such as `head` may close the pipe before all is written.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`juti: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

// Commander's own default command would also swallow a mistyped one.
const words = process.argv.slice(2);
const serves = words.length === 0 || /^--(?:port|open)\b/.test(words[0]);

try {
  await program.parseAsync(serves ? ['serve', ...words] : words, { from: 'user' });
} catch (error) {
  console.error(`juti: ${messageOf(error)}`);
  process.exitCode = 1;
}
