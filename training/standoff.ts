import type { Mark } from '../src/core/detection/mark.ts';
import type { TaggedWord } from '../src/core/evaluation/analyser-scores.ts';
import { normalise } from '../src/core/text/normalise.ts';
import { readData, readLabels, tabbedLines } from './data.ts';

export interface LabelledSentence {
  source: string;
  start: number;
  end: number;
  marks: Mark[];
  words: TaggedWord[];
}

/** The gap since the last token, the token's length, its tag, and letters to cut and add for its lemma. */
const LABEL = /^(\d+)\+(\d+)(?:\/([A-Z]+))?(?:-(\d+)(.*))?$/;

/**
 * Joins stand-off labels to the texts that they point into. A line with one field names the text.
 * The others have a sentence's offset, its tokens' labels, and any expressions as `kind:token,token`.
 */
export function readLabelledSentences(name: string): LabelledSentence[] {
  let source = '';
  let text = '';
  return tabbedLines(readLabels(name)).flatMap((fields) => {
    if (fields.length === 1) {
      text = readData((source = fields[0]));
      return [];
    }
    const start = Number(fields[0]);
    let end = start;
    const words = fields[1].split(' ').map((label) => {
      const match = LABEL.exec(label);
      if (!match) throw new Error(`${name}: "${label}" is not a label.`);
      const [, gap, length, , , added] = match;
      const [tagName, cut] = [match.at(3) ?? '_', match.at(4)];
      end += Number(gap) + Number(length);
      const form = normalise(text.slice(end - Number(length), end));
      return { form, tagName, lemma: cut === undefined ? '_' : form.slice(0, form.length - Number(cut)) + added };
    });
    const marks = (fields.at(2)?.split(' ') ?? []).map((mark) => {
      const [kind, tokens] = mark.split(':');
      return { kind, tokens: tokens.split(',').map(Number) };
    });
    return [{ source, start, end, words, marks }];
  });
}
