import { checkTags, isConllu, readConllu } from '../formats/conllu.ts';
import { isCountTable } from '../formats/count-table.ts';
import { decodeText, headOf, readBytes, type NamedBlob } from '../formats/decode.ts';
import { checkIsText, whyNoBengali } from '../formats/diagnose.ts';
import { InputError } from '../input-error.ts';
import { cutPassages } from './cut.ts';
import { PASSAGE_FORMATS, type PassageFormatId } from './passage.ts';

export type FileFormat = PassageFormatId | 'counts';

export interface OpenFile {
  format: FileFormat;
  /** The whole text, in passages. Throws an InputError where it is malformed. */
  passages: AsyncIterable<string>;
  /** Once all is read: the same for two files only if their bytes are. */
  fingerprint(): Promise<string>;
}

interface OpenOptions {
  onRead?: (bytes: number) => void;
  /** The tags of a tagged file will be replaced, so any will do. */
  ignoresTags?: boolean;
}

/** A text with no Bengali in this many characters is refused without reading the rest. */
const BENGALI_REACH = 2_000_000;

const sha256 = (bytes: BufferSource) => crypto.subtle.digest('SHA-256', bytes);

/** Tells a file's format from its start. Throws an InputError if it is not text. */
export async function openFile(
  { name, blob }: NamedBlob,
  { onRead, ignoresTags }: OpenOptions = {},
): Promise<OpenFile> {
  // Web Crypto takes no stream, so the fingerprint is a digest of the pieces' digests.
  const digests: Promise<ArrayBuffer>[] = [];
  async function* digested() {
    for await (const bytes of readBytes(blob)) {
      digests.push(sha256(bytes));
      onRead?.(bytes.length);
      yield bytes;
    }
  }
  const pieces = decodeText(digested());
  const first = await pieces.next();
  const start = first.done ? '' : first.value;
  const head = headOf(start);
  checkIsText(head);
  async function* whole() {
    yield start;
    yield* pieces;
  }
  const format = isConllu(name, head) ? 'conllu' : isCountTable(head) ? 'counts' : 'text';
  const passages = cutPassages(whole(), PASSAGE_FORMATS[format === 'counts' ? 'text' : format].cutAfter);
  return {
    format,
    passages: { text: checkedBengali(passages, head), conllu: checkedConllu(passages, ignoresTags), counts: passages }[
      format
    ],
    async fingerprint() {
      const joined = (await Promise.all(digests)).flatMap((digest) => [...new Uint8Array(digest)]);
      return btoa(String.fromCharCode(...new Uint8Array(await sha256(new Uint8Array(joined)))));
    },
  };
}

/** Holds the passages back until one has Bengali, so that a refused file yields nothing. */
async function* checkedBengali(passages: AsyncGenerator<string>, head: string): AsyncGenerator<string> {
  const held: string[] = [];
  let length = 0;
  for await (const passage of passages) {
    held.push(passage);
    if (/[অ-হ]/.test(passage)) {
      yield* held;
      yield* passages;
      return;
    }
    if ((length += passage.length) > BENGALI_REACH) break;
  }
  throw new InputError(whyNoBengali(head));
}

/** Checked here, where line numbers are known, so that a stored passage can always be analysed. */
async function* checkedConllu(passages: AsyncIterable<string>, ignoresTags = false): AsyncGenerator<string> {
  let line = 1;
  let hasWords = false;
  for await (const passage of passages) {
    const sentences = readConllu(passage, line);
    if (!ignoresTags) checkTags(sentences);
    if (sentences.some(({ words }) => words.length > 0)) hasWords = true;
    line += passage.split('\n').length - 1;
    yield passage;
  }
  if (!hasWords) throw new InputError('The file has no words.');
}
