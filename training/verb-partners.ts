import type { Model } from '../src/core/bengali/model.ts';
import { Tagger } from '../src/core/bengali/tagger.ts';
import { Tag } from '../src/core/bengali/tags.ts';
import { LEMMA_HASH, TAG } from '../src/core/bengali/word-table.ts';
import { combine } from '../src/core/text/hash.ts';

/**
 * Some forms belong to two verbs (পেতে: পাওয়া, পাতা). Finds the words after which the rarer verb is meant,
 * from how often each verb follows them in the forms that are its alone.
 */
export function learnVerbPartners(model: Model, sentences: readonly string[][]): Set<number> {
  const tagger = new Tagger(model);
  const { table } = tagger;
  const plainCounts = new Map<number, number>();
  const rivalries = new Map<string, { usual: number; rare: number }>();
  for (const forms of sentences) {
    const words = table.idsOf(forms);
    const tokens = tagger.tagForms(forms);
    for (let index = 1; index < forms.length; index++) {
      if (table.field(tokens[index], TAG) !== Tag.VERB || table.field(tokens[index - 1], TAG) !== Tag.NOUN) continue;
      const pairs = table
        .readingIds(words[index])
        .filter((id) => table.field(id, TAG) === Tag.VERB)
        .map((id) => combine(table.field(tokens[index - 1], LEMMA_HASH), table.field(id, LEMMA_HASH)));
      const [usual, ...others] = pairs;
      if (others.length === 0) plainCounts.set(usual, (plainCounts.get(usual) ?? 0) + 1);
      for (const rare of others) rivalries.set(`${usual} ${rare}`, { usual, rare });
    }
  }
  const count = (pair: number) => plainCounts.get(pair) ?? 0;
  return new Set(
    [...rivalries.values()].filter(({ usual, rare }) => count(rare) > count(usual)).map(({ rare }) => rare),
  );
}
