import { Char, classAt } from '../text/characters.ts';
import { readingsByHead } from './compounds.ts';
import { bestForEachTag, derivations } from './derive.ts';
import { endingsOf, type Ending } from './endings.ts';
import { guessNoun, guessVerb, isMalformed } from './guess.ts';
import { withoutOptionalMarks } from './letters.ts';
import type { Lexicon } from './lexicon.ts';
import { obliqueStem } from './noun-endings.ts';
import { Source, type Reading } from './reading.ts';
import { tagByShape } from './shape.ts';
import { declines, Tag } from './tags.ts';

const OPEN_CLASSES = [Tag.NOUN, Tag.PROPN, Tag.ADJ, Tag.ADV, Tag.X];

const byShape = (form: string, tag: number): Reading[] => [{ tag, lemma: form, features: '', source: Source.Shape }];

/** Every reading that the tagger may choose for a normalised token, best attested first. */
export function readingsOf(form: string, lexicon: Lexicon): Reading[] {
  const listed = lexicon.listedReadings(form);
  if (listed.length > 0) return listed;
  const shape = tagByShape(form);
  if (shape === Tag.NUM) return [numeral(form)];
  if (shape >= 0) return byShape(form, shape);
  const word = withoutOptionalMarks(form);
  if (word !== form) return readingsOf(word, lexicon);

  const endings = endingsOf(word);
  let readings = bestForEachTag(derivations(word, 0, endings, lexicon));
  if (readings.length === 0) {
    if (isMalformed(word)) return byShape(word, Tag.X);
    readings = readingsByHead(word, endings, lexicon);
    const verb = guessVerb(word, endings);
    if (verb) readings.unshift(verb);
  }
  addOpenClasses(word, endings, readings);
  return readings;
}

/** Figures decline like words: ১০টার, ১৯৯০-এর. */
function numeral(form: string): Reading {
  const ending = endingsOf(form).find(
    ({ noun, length }) => noun && classAt(form, form.length - length - 1) === Char.Digit,
  );
  const lemma = form.slice(0, form.length - (ending?.length ?? 0));
  return { tag: Tag.NUM, lemma, features: ending?.noun?.features ?? '', source: Source.Shape };
}

/** No word list is complete, so an unlabelled word may belong to any open class. */
function addOpenClasses(word: string, endings: readonly Ending[], readings: Reading[]): void {
  let present = 0;
  let noun: Reading | undefined;
  for (const reading of readings) {
    present |= 1 << reading.tag;
    if (reading.tag === Tag.NOUN || reading.tag === Tag.PROPN) noun ??= reading;
  }
  if (!(present & (1 << Tag.ADJ))) noun ??= guessNoun(word, endings);
  for (const tag of OPEN_CLASSES) {
    if (present & (1 << tag)) continue;
    if (noun && declines(tag)) {
      const source = noun.source === Source.Ending ? Source.Ending : Source.Open;
      readings.push({ tag, lemma: noun.lemma, features: noun.features, source });
    } else {
      readings.push({ tag, lemma: word, features: '', source: Source.Open });
    }
  }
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
  // A pronoun changes its stem (আমি, আমাকে), so any ending will do.
  const fits = ({ noun, length }: Ending) =>
    noun && (tag === Tag.PRON ? stem !== word : word.slice(0, -length) === stem);
  const ending = declines(tag) ? endings.findLast(fits) : undefined;
  const features = alike?.features || (ending?.noun?.features ?? '');
  return { tag, lemma: lemma ?? alike?.lemma ?? form, features, source: alike?.source ?? Source.Open };
}

function inflectsLike(tag: number, given: number): boolean {
  return given === Tag.AUX ? tag === Tag.VERB : declines(tag) && declines(given);
}
