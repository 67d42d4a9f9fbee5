import type { TagName } from '../bengali/tags.ts';

/** A kind of expression: the tags that its two parts may have. */
export interface Kind {
  label: string;
  first: readonly TagName[];
  second: readonly TagName[];
}

/** Other taggers give AUX to the vector and light verbs that Juti tags VERB. */
const VERB: readonly TagName[] = ['VERB', 'AUX'];

const REGISTRY = {
  'noun-verb': { label: 'Noun + verb', first: ['NOUN'], second: VERB },
  'adjective-verb': { label: 'Adjective + verb', first: ['ADJ'], second: VERB },
  'adverb-verb': { label: 'Adverb + verb', first: ['ADV'], second: VERB },
} satisfies Record<string, Kind>;

export type KindId = keyof typeof REGISTRY;
export const KINDS: Record<KindId, Kind> = REGISTRY;
export const KIND_IDS = Object.keys(KINDS) as KindId[];
