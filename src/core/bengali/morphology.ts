import { endingsOf, type Ending } from './endings.ts';
import { guessNoun, guessVerb, isMalformed } from './guess.ts';
import { finalOf } from './letters.ts';
import type { Lexicon } from './lexicon.ts';
import { obliqueStem } from './noun-endings.ts';
import { Source, type Reading } from './reading.ts';
import { tagByShape } from './shape.ts';
import { Tag } from './tags.ts';

const DECLINING_TAGS = new Set([Tag.NOUN, Tag.PROPN, Tag.NUM, Tag.PRON]);
/** Marks that older print adds to a word: ক'রে, থাক্. */
const OPTIONAL_MARKS = /'|\u09cd$/g;
const SHORTEST_HEAD = 3;

export function withoutOptionalMarks(form: string): string {
  return form.replace(OPTIONAL_MARKS, '');
}

/** Every reading that the tagger may choose for a normalised token, likeliest first. */
export function readingsOf(form: string, lexicon: Lexicon): Reading[] {
  const shape = tagByShape(form);
  if (shape >= 0) return [{ tag: shape, lemma: form, features: '', source: Source.Shape }];
  const labelled = lexicon.lookUp(form).filter(({ source }) => source === Source.LabelledForm);
  if (labelled.length > 0) return labelled;
  const word = withoutOptionalMarks(form);
  if (word !== form) return readingsOf(word, lexicon);

  const endings = endingsOf(word);
  const readings = bestForEachTag(derivations(word, 0, endings, lexicon));
  if (readings.length === 0) {
    if (isMalformed(word)) return [{ tag: Tag.X, lemma: word, features: '', source: Source.Shape }];
    readings.push(...readingsByHead(word, endings, lexicon));
    const verb = guessVerb(word, endings);
    if (verb) readings.unshift(verb);
  }
  return withOpenClasses(word, endings, readings);
}

/** Completes a reading whose tag, and perhaps lemma, someone has given. */
export function readingAs(form: string, tag: number, lemma: string | undefined, lexicon: Lexicon): Reading {
  const word = withoutOptionalMarks(form);
  const endings = endingsOf(word);
  const known = [...readingsOf(form, lexicon), ...derivations(word, 0, endings, lexicon)].filter(
    (reading) => lemma === undefined || reading.lemma === lemma,
  );
  const alike = known.find((reading) => reading.tag === tag) ?? known.find((reading) => inflectsLike(reading.tag, tag));
  const stem = obliqueStem(lemma ?? word);
  const ending = DECLINING_TAGS.has(tag) ? endings.find(({ length }) => word.slice(0, -length) === stem) : undefined;
  const features = alike?.features ?? ending?.noun?.features ?? '';
  return { tag, lemma: lemma ?? alike?.lemma ?? form, features, source: Source.LabelledForm };
}

function inflectsLike(tag: number, given: number): boolean {
  return given === Tag.AUX ? tag === Tag.VERB : DECLINING_TAGS.has(tag) && DECLINING_TAGS.has(given);
}

/** Every reading of `word.slice(start)` as a lexicon entry plus an ending, longest stem first. */
export function derivations(word: string, start: number, endings: readonly Ending[], lexicon: Lexicon): Reading[] {
  const readings: Reading[] = [];
  for (const ending of endings) {
    const end = word.length - ending.length;
    if (end <= start) break;
    for (const entry of lexicon.lookUp(word, start, end)) {
      if (inflect(entry, ending, finalOf(word, end))) readings.push(entry);
    }
  }
  return readings;
}

function bestForEachTag(readings: readonly Reading[]): Reading[] {
  const best: Reading[] = [];
  for (const reading of readings) {
    const rival = best.findIndex(({ tag }) => tag === reading.tag);
    if (rival < 0) best.push(reading);
    else if (outranks(reading, best[rival])) best[rival] = reading;
  }
  return best;
}

/** Adds the ending to the entry, if the two fit. */
function inflect(entry: Reading, ending: Ending, final: number): boolean {
  if (entry.source >= Source.VerbStem) {
    entry.features = ending.verb[entry.source - Source.VerbStem] ?? '';
    return entry.features !== '';
  }
  if (ending.bare) {
    // With a clitic the word may be another one, so its readings are no longer complete.
    if (entry.source === Source.LabelledForm) entry.source = Source.LabelledLemma;
    return true;
  }
  if (entry.source === Source.LabelledForm || !ending.noun || !(ending.noun.after & final)) return false;
  if (entry.tag === Tag.ADJ) entry.tag = Tag.NOUN;
  entry.features = ending.noun.features;
  return DECLINING_TAGS.has(entry.tag);
}

/** Whether a reading with a shorter stem still beats the one found first. */
function outranks(later: Reading, earlier: Reading): boolean {
  if (earlier.source >= Source.VerbStem) return later.source < earlier.source;
  return later.source === Source.LabelledLemma && earlier.source > Source.Dictionary;
}

/** A compound, hyphenated or solid, inflects like its last part: রাজ-সভায়, ঘরগৃহস্থালির. */
function readingsByHead(word: string, endings: readonly Ending[], lexicon: Lexicon): Reading[] {
  const hyphen = word.lastIndexOf('-');
  const first = hyphen > 0 ? hyphen + 1 : 2;
  const last = hyphen > 0 ? first : word.length - SHORTEST_HEAD;
  for (let start = first; start <= last; start++) {
    if (!startsSyllable(word, start)) continue;
    const heads = bestForEachTag(derivations(word, start, endings, lexicon)).filter(
      ({ tag, lemma }) => tag !== Tag.VERB && (hyphen > 0 || (lemma.length >= SHORTEST_HEAD && isOpen(tag))),
    );
    if (heads.length === 0) continue;
    const modifier = word.slice(0, start);
    return heads.map(({ tag, lemma, features }) => ({ tag, lemma: modifier + lemma, features, source: Source.Head }));
  }
  return [];
}

function startsSyllable(word: string, index: number): boolean {
  const code = word.charCodeAt(index);
  return code >= 0x0985 && code <= 0x09b9 && word.charCodeAt(index - 1) !== 0x09cd;
}

const OPEN_CLASSES = [Tag.NOUN, Tag.PROPN, Tag.ADJ, Tag.ADV, Tag.X];

function isOpen(tag: number): boolean {
  return OPEN_CLASSES.includes(tag);
}

/** No word list is complete, so an unlabelled word may belong to any open class. */
function withOpenClasses(word: string, endings: readonly Ending[], readings: Reading[]): Reading[] {
  const noun =
    readings.find(({ tag }) => tag === Tag.NOUN || tag === Tag.PROPN) ??
    (readings.some(({ tag }) => tag === Tag.ADJ) ? undefined : guessNoun(word, endings));
  for (const tag of OPEN_CLASSES) {
    if (readings.some((reading) => reading.tag === tag)) continue;
    const declined = noun && (tag === Tag.NOUN || tag === Tag.PROPN);
    readings.push({
      tag,
      lemma: declined ? noun.lemma : word,
      features: declined ? noun.features : '',
      source: declined && noun.source === Source.Ending ? Source.Ending : Source.Open,
    });
  }
  return readings;
}
