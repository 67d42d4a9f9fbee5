import type { Ending } from './endings.ts';
import { finalOf } from './letters.ts';
import type { Lexicon } from './lexicon.ts';
import { Source, type Reading } from './reading.ts';
import { declines, Tag } from './tags.ts';

/** Every reading of `word.slice(start)` as a lexicon entry plus one of its endings, longest stem first. */
export function derivations(word: string, start: number, endings: readonly Ending[], lexicon: Lexicon): Reading[] {
  const readings: Reading[] = [];
  const { tags, sources } = lexicon.columns;
  for (const ending of endings) {
    const end = word.length - ending.length;
    const id = end > start ? lexicon.find(word, start, end) : -1;
    if (id < 0) continue;
    const takesNounEnding = ending.noun !== undefined && (ending.noun.after & finalOf(word, end)) !== 0;
    for (let entry = lexicon.firstEntries[id]; entry < lexicon.firstEntries[id + 1]; entry++) {
      const source = sources[entry];
      if (source >= Source.VerbStem) {
        const features = ending.verb[source - Source.VerbStem];
        if (features) readings.push(inflected(lexicon.reading(id, entry), Tag.VERB, features));
      } else if (ending.bare) {
        const reading = lexicon.reading(id, entry);
        // With a clitic the word may be another one, so its readings are no longer complete.
        if (source === Source.LabelledForm) reading.source = Source.LabelledLemma;
        readings.push(reading);
      } else if (takesNounEnding && source !== Source.LabelledForm) {
        const tag = tags[entry] === Tag.ADJ ? Tag.NOUN : tags[entry];
        if (declines(tag)) readings.push(inflected(lexicon.reading(id, entry), tag, ending.noun?.features ?? ''));
      }
    }
  }
  return readings;
}

function inflected(stem: Reading, tag: number, features: string): Reading {
  stem.tag = tag;
  stem.features = features;
  return stem;
}

/** Whether a reading with a shorter stem still beats the one found first. */
function outranks(later: Reading, earlier: Reading): boolean {
  if (earlier.source >= Source.VerbStem) return later.source < earlier.source;
  return later.source === Source.LabelledLemma && earlier.source > Source.Dictionary;
}

export function bestForEachTag(readings: Reading[]): Reading[] {
  if (readings.length < 2) return readings;
  const best: Reading[] = [];
  for (const reading of readings) {
    let rival = 0;
    while (rival < best.length && best[rival].tag !== reading.tag) rival++;
    if (rival === best.length || outranks(reading, best[rival])) best[rival] = reading;
  }
  return best;
}
