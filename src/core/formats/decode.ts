import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError, naming } from '../input-error.ts';
import { checkIsText } from './diagnose.ts';

export interface NamedBlob {
  name: string;
  blob: Blob;
}

/** Fingerprints are taken over pieces of this size, so changing it changes them. */
const PIECE_BYTES = 1 << 22;

/** Enough of a text's start to tell its format. */
export const headOf = (text: string): string => text.slice(0, 8192);

export async function* readBytes(blob: Blob): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  // A browser reports a file that has gone as empty, and fails only when it is read.
  for (let start = 0; start === 0 || start < blob.size; start += PIECE_BYTES) {
    const piece = blob.size > PIECE_BYTES ? blob.slice(start, start + PIECE_BYTES) : blob;
    const bytes = await piece.arrayBuffer().catch(() => {
      throw new InputError('The file could not be read. Check that it still exists and that you may open it.');
    });
    yield new Uint8Array(bytes);
  }
}

/** UTF-8, or UTF-16 with a byte order mark. */
export async function* decodeText(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder;
  for await (const bytes of pieces) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
  const rest = decoder?.decode();
  if (rest) yield rest;
}

export async function joinText(pieces: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const piece of pieces) text += piece;
  return text;
}

/** Tables, lexicons and training files are read as one string, and no real one comes near this. */
const LARGEST_WHOLE_FILE = 400_000_000;

/** Parses a whole text file. An InputError gets the file's name. */
export function readWhole<T>({ name, blob }: NamedBlob, parse: (text: string) => T): Promise<T> {
  return naming(name, async () => {
    if (blob.size > LARGEST_WHOLE_FILE)
      throw new InputError(`The limit for this kind of file is ${LARGEST_WHOLE_FILE / 1e6} MB.`);
    const text = await joinText(decodeText(readBytes(blob)));
    checkIsText(headOf(text));
    return parse(text);
  });
}
