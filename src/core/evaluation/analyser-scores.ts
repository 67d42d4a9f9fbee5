export interface TaggedWord {
  tagName: string;
  lemma: string;
}

export interface AnalyserScores {
  classAccuracy: number;
  nounVerbF1: number;
  /** NaN where the gold file has no lemmas. */
  lemmaAccuracy: number;
}

const CLASSES: Partial<Record<string, string>> = {
  NOUN: 'noun',
  PROPN: 'noun',
  VERB: 'verb',
  AUX: 'verb',
  ADJ: 'adjective',
};
const LEMMA_TAGS = ['NOUN', 'VERB', 'ADJ'];

export const classOf = ({ tagName }: TaggedWord): string => CLASSES[tagName] ?? 'other';

const endsNounVerb = (words: readonly TaggedWord[], index: number) =>
  index > 0 && classOf(words[index - 1]) === 'noun' && classOf(words[index]) === 'verb';

/** Both sides must have the same tokens, and normalised lemmas. docs/accuracy.md defines the scores. */
export function scoreAnalyser(gold: readonly TaggedWord[][], system: readonly TaggedWord[][]): AnalyserScores {
  const classes = { right: 0, all: 0 };
  const lemmas = { right: 0, all: 0 };
  const pairs = { gold: 0, system: 0, both: 0 };
  gold.forEach((expected, sentence) => {
    const actual = system[sentence];
    expected.forEach((word, index) => {
      if (word.tagName !== 'PUNCT' && word.tagName !== '_') {
        classes.all++;
        classes.right += Number(classOf(word) === classOf(actual[index]));
      }
      if (LEMMA_TAGS.includes(word.tagName) && word.lemma !== '_') {
        lemmas.all++;
        lemmas.right += Number(word.lemma === actual[index].lemma);
      }
      const [inGold, inSystem] = [endsNounVerb(expected, index), endsNounVerb(actual, index)];
      pairs.gold += Number(inGold);
      pairs.system += Number(inSystem);
      pairs.both += Number(inGold && inSystem);
    });
  });
  return {
    classAccuracy: classes.right / classes.all,
    nounVerbF1: (2 * pairs.both) / (pairs.gold + pairs.system),
    lemmaAccuracy: lemmas.right / lemmas.all,
  };
}
