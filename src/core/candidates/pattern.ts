import { tagNamed, unknownTag } from '../bengali/tag-sets.ts';
import { isWordTag, TAG_NAMES } from '../bengali/tags.ts';
import { InputError } from '../input-error.ts';
import { normalise } from '../text/normalise.ts';
import { RELATIONS, type RelationId } from './relations.ts';

export interface PatternPart {
  tags: number[];
  /** Any, if absent. */
  lemmas?: Set<string>;
  /** The word may have any lemma but those. */
  excludesLemmas: boolean;
  /** Each is a set of features such as `Case=Gen`, of which the word needs one. */
  features: string[][];
}

export interface Pattern {
  parts: PatternPart[];
  /** They hold between the first two words. */
  relations: RelationId[];
}

const FEATURE_VALUES: Partial<Record<string, string[]>> = {
  Case: ['Nom', 'Acc', 'Gen', 'Loc'],
  Number: ['Sing', 'Plur'],
  Definite: ['Def'],
  VerbForm: ['Fin', 'Conv', 'Inf', 'Vnoun'],
  Tense: ['Pres', 'Past', 'Fut'],
  Aspect: ['Perf', 'Prog', 'Hab'],
  Mood: ['Imp', 'Cnd'],
  Person: ['1', '2', '3'],
  Polite: ['Form'],
  Polarity: ['Neg'],
};

/** One bit for each must fit in an integer. */
const MOST_PATTERNS = 30;
const PART = /\s*([^\s()[\]]+)(?:\(([^()]*)\))?(?:\[([^[\]]*)\])?(?=\s|$)/y;

const choices = (text: string) => text.split('|').map((choice) => choice.trim());

function parseTags(text: string): number[] {
  if (text === '*') return [...TAG_NAMES.keys()].filter((tag) => isWordTag(tag) && TAG_NAMES[tag] !== 'X');
  return choices(text).map((name) => {
    const tag = tagNamed(name);
    if (tag < 0) throw new InputError(`${unknownTag(name)} A lemma goes in round brackets: VERB(করা).`);
    if (!isWordTag(tag)) throw new InputError('An expression cannot include punctuation or symbols.');
    return tag;
  });
}

function parseFeature(text: string): string[] {
  const [name, values = ''] = text.split('=').map((side) => side.trim());
  const known = Object.hasOwn(FEATURE_VALUES, name) ? FEATURE_VALUES[name] : undefined;
  if (!known) throw new InputError(`"${name}" is not a feature. Use ${Object.keys(FEATURE_VALUES).join(', ')}.`);
  return choices(values).map((value) => {
    if (!known.includes(value)) throw new InputError(`${name} can be ${known.join(', ')}, but not "${value}".`);
    return `${name}=${value}`;
  });
}

function parsePattern(line: string): Pattern {
  const [words, relationNames = ''] = line.split(/:(.*)/).map((side) => side.trim());
  const parts: PatternPart[] = [];
  for (PART.lastIndex = 0; PART.lastIndex < words.length;) {
    const rest = words.slice(PART.lastIndex).trim();
    const match = PART.exec(words);
    if (!match) throw new InputError(`"${rest}" is not understood. A word is written TAG(lemma)[Feature=Value].`);
    const [lemmas, features] = [match.at(2), match.at(3)];
    parts.push({
      tags: parseTags(match[1]),
      lemmas: lemmas ? new Set(choices(normalise(lemmas.replace(/^!/, '')))) : undefined,
      excludesLemmas: lemmas?.startsWith('!') ?? false,
      features: features ? features.split(',').map(parseFeature) : [],
    });
  }
  if (parts.length < 2 || parts.length > 3)
    throw new InputError(`A pattern has two or three words, and "${line}" has ${parts.length}.`);
  const relations = relationNames.split(/[\s,]+/).filter(Boolean);
  const unknown = relations.find((name) => !Object.hasOwn(RELATIONS, name));
  if (unknown) throw new InputError(`"${unknown}" is not a relation. Use ${Object.keys(RELATIONS).join(', ')}.`);
  return { parts, relations: relations as RelationId[] };
}

/** Alternatives stand on lines of their own, or between semicolons. docs/kinds.md has the notation. */
export function parsePatterns(text: string): Pattern[] {
  const lines = text.split(/[\n;]/).map((line) => line.trim());
  const patterns = lines.filter(Boolean).map(parsePattern);
  if (patterns.length === 0) throw new InputError('Write a pattern, such as NOUN VERB(করা).');
  if (patterns.length > MOST_PATTERNS) throw new InputError(`A kind has at most ${MOST_PATTERNS} patterns.`);
  if (patterns.some(({ parts }) => parts.length !== patterns[0].parts.length)) {
    throw new InputError('All the patterns of a kind must have the same number of words.');
  }
  return patterns;
}
