import { decode, encode } from '@msgpack/msgpack';
import { gunzipSync, gzipSync } from 'fflate';
import { InputError } from '../input-error.ts';
import { Lexicon, type LexiconColumns } from './lexicon.ts';

export interface Model {
  lexicon: Lexicon;
  weights: Int8Array;
  /** Hashed pairs of a lemma and the verb that is meant after it, where a form belongs to two verbs. */
  partners: Set<number>;
}

const FORMAT = 'juti-model-1';

interface ModelFile {
  format: string;
  lexicon: Omit<LexiconColumns, 'keys' | 'lemmaShifts'> & { keys: Uint8Array; lemmaShifts: Uint8Array };
  weights: Uint8Array;
  partners: number[];
}

/** A model file is MessagePack, compressed with gzip. */
export function encodeModel({ lexicon: { columns }, weights, partners }: Model): Uint8Array {
  const keys = Uint16Array.from({ length: columns.keys.length }, (_, index) => columns.keys.charCodeAt(index));
  const file = { format: FORMAT, lexicon: { ...columns, keys }, weights, partners: [...partners] };
  return gzipSync(encode(file), { mtime: 0 });
}

function unpack(bytes: Uint8Array): ModelFile {
  try {
    const file = decode(gunzipSync(bytes)) as ModelFile;
    if (file.format === FORMAT) return file;
  } catch {
    // Reported below, like a file of another format.
  }
  throw new InputError('This is not a model that this version of Juti can read, or it is damaged.');
}

export async function decodeModel(file: Blob): Promise<Model> {
  const { lexicon, weights, partners } = unpack(new Uint8Array(await file.arrayBuffer()));
  return {
    lexicon: new Lexicon({
      ...lexicon,
      keys: new TextDecoder('utf-16le').decode(lexicon.keys),
      lemmaShifts: new Int32Array(lexicon.lemmaShifts.slice().buffer),
    }),
    weights: new Int8Array(weights.buffer, weights.byteOffset, weights.length),
    partners: new Set(partners),
  };
}
