import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../input-error.ts';

export interface NamedBlob {
  name: string;
  blob: Blob;
}

/** Fingerprints are taken over pieces of this size, so changing it changes them. */
const PIECE_BYTES = 1 << 22;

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

export function readText(blob: Blob): Promise<string> {
  return joinText(decodeText(readBytes(blob)));
}
