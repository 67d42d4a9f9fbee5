import type { Lexicon } from '../bengali/lexicon.ts';
import { Source } from '../bengali/reading.ts';
import { TAG_NAMES } from '../bengali/tags.ts';
import type { UserEntry } from '../bengali/user-lexicon.ts';

/** A lexicon's words as a user would list them, without verb stems or inferred ones. Shortest first. */
export function listedEntries(lexicon: Lexicon): UserEntry[] {
  const entries = new Map<string, UserEntry>();
  for (const { key, tag, lemma, source } of lexicon.entries()) {
    if (source === Source.LabelledForm || (source <= Source.NameList && key === lemma)) {
      entries.set(`${key} ${tag} ${lemma}`, { item: key, tagName: TAG_NAMES[tag], lemma });
    }
  }
  return [...entries.values()].sort((a, b) => a.item.length - b.item.length);
}
