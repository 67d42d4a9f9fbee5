import { isGuess } from '../bengali/reading.ts';
import type { Passage } from '../corpus/passage.ts';
import { sentenceReader } from '../corpus/sentences.ts';
import { Column, setReading } from '../formats/conllu.ts';
import type { DetectedPassage } from './detect.ts';
import type { DetectedMark, MarkedSentence } from './mark.ts';

export interface DetectedSentence extends MarkedSentence<DetectedMark> {
  /** Positions of the words that no word list supports. */
  unknown: number[];
}

/** Joins the marks and the analysis to the original words, a passage at a time. */
export function* markedSentences(
  detected: Iterable<DetectedPassage>,
  passages: readonly Passage[],
): Generator<DetectedSentence[]> {
  const byPlace = new Map(passages.map((passage) => [`${passage.textId} ${passage.index}`, passage]));
  const sentencesOf = sentenceReader();
  for (const { words, passage, marks } of detected) {
    const { tokens, terms } = words.shard;
    const source = byPlace.get(`${passage.textId} ${passage.index}`);
    let start = passage.start;
    let nextMark = 0;
    yield (source ? sentencesOf(source) : []).map((sentence) => {
      const first = start;
      start += sentence.words.length + 1;
      const unknown: number[] = [];
      sentence.words.forEach((word, index) => {
        const term = tokens[first + index];
        if (isGuess(terms.sources[term])) unknown.push(index);
        if (word[Column.Upos] === '_')
          setReading(word, { tag: words.tags[term], lemma: words.lemmas[term], features: words.features(term) });
        else if (word[Column.Lemma] === '_') word[Column.Lemma] = words.lemmas[term];
      });
      const own: DetectedMark[] = [];
      for (; nextMark < marks.length && marks[nextMark].tokens[0] < start; nextMark++) {
        const { kind, expression, reason, tokens: positions } = marks[nextMark];
        own.push({ kind, expression, reason, tokens: positions.map((position) => position - first) });
      }
      return { lines: sentence.lines, words: sentence.words, marks: own, unknown };
    });
  }
}
