// Prints the tables of docs/accuracy.md that rest on the built-in verdicts.
import { Candidates } from '../src/core/candidates/candidates.ts';
import type { CorpusWords } from '../src/core/candidates/corpus-words.ts';
import { countKind } from '../src/core/candidates/count.ts';
import { KIND_IDS } from '../src/core/candidates/kinds.ts';
import { precisionCurves } from '../src/core/evaluation/precision.ts';
import { verdictsFor } from '../src/core/formats/verdict-list.ts';
import { MEASURES } from '../src/core/measures/registry.ts';
import { DEFAULT_SETTINGS, type Settings } from '../src/core/settings.ts';
import { analyseFolders, REFERENCE, shippedVerdicts } from './analyse-folder.ts';

const list = shippedVerdicts();

/** For each measure, the share at 100 and at 500 of the verdicts that `validVerdicts` names. */
function row(label: string, words: CorpusWords, own: Partial<Settings>): void {
  const settings = { ...DEFAULT_SETTINGS, ...own };
  const verdicts = verdictsFor(list, settings.kind);
  const candidates = new Candidates(countKind(words, settings), settings.minFrequency);
  const cells = precisionCurves(candidates, (expression) => verdicts.get(expression), settings).map(({ points }) =>
    [100, 500]
      .map((k) => points[Math.min(k, points.length) - 1])
      .map(
        ({ k, judged, estimate }) =>
          `${((estimate?.precision ?? NaN) * 100).toFixed(1)}${judged < k ? ` (${judged} judged)` : ''}`,
      )
      .join(' / '),
  );
  console.log(`| ${label} | ${cells.join(' | ')} |`);
}

function heading(title: string): void {
  const labels = DEFAULT_SETTINGS.measures.map((id) => MEASURES[id].label);
  console.log(`\n| ${title}, % at 100 / 500 | ${labels.join(' | ')} |\n|---|--:|--:|--:|`);
}

const [reference, wikipedia] = [(await analyseFolders(REFERENCE)).words, (await analyseFolders(['wikipedia'])).words];

heading('Precision');
for (const kind of KIND_IDS) row(`\`${kind}\``, reference, { kind });
for (const gap of [1, 3]) row(`\`noun-verb\`, gap ${gap}`, reference, { gap });

heading('Analysis errors');
row('Reference corpus', reference, { validVerdicts: ['analysis error'] });
row('Wikipedia', wikipedia, { validVerdicts: ['analysis error'] });
