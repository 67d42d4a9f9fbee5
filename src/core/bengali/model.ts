import { decode, encode } from '@msgpack/msgpack';
import { gunzipSync, gzipSync } from 'fflate';
import type { NamedBlob } from '../formats/decode.ts';
import { InputError } from '../input-error.ts';
import type { Corrections } from './corrections.ts';
import { WEIGHT_COUNT } from './features.ts';
import { Lexicon, type LexiconColumns } from './lexicon.ts';
import type { Lexicons } from './word-table.ts';

export interface Model extends Lexicons {
  weights: Int8Array;
  /** Hashed pairs of a lemma and the verb that is meant after it, where a form belongs to two verbs. */
  partners: Set<number>;
  /** Like the user's lexicon, these apply on top of a model and are not part of its file. */
  corrections?: Corrections;
}

/** Weights are tied to the features and their hashes, so a change to those needs a new format. */
const FORMAT = 'juti-model-1';
const LARGEST_FILE = 100_000_000;
const NOT_A_MODEL = 'This is not a model that this version of Juti can read, or it is damaged.';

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

function unpack(bytes: Uint8Array): Model | undefined {
  const { format, lexicon, weights, partners } = decode(gunzipSync(bytes)) as ModelFile;
  if (format !== FORMAT || weights.length !== WEIGHT_COUNT) return undefined;
  const keys = new TextDecoder('utf-16le').decode(lexicon.keys);
  const lemmaShifts = new Int32Array(lexicon.lemmaShifts.slice().buffer);
  return {
    lexicon: new Lexicon({ ...lexicon, keys, lemmaShifts }),
    weights: new Int8Array(weights.buffer, weights.byteOffset, weights.length),
    partners: new Set(partners),
  };
}

export function decodeModel(bytes: Uint8Array): Model {
  try {
    const model = unpack(bytes);
    if (model) return model;
  } catch {
    // Reported below, like a file of another format.
  }
  throw new InputError(NOT_A_MODEL);
}

/** Checks a model file from elsewhere. Unlike the inflater used above, the platform's verifies gzip's checksum. */
export async function readModelFile({ name, blob }: NamedBlob): Promise<Uint8Array> {
  try {
    if (blob.size > LARGEST_FILE) throw new RangeError();
    await blob.stream().pipeThrough(new DecompressionStream('gzip')).pipeTo(new WritableStream());
    const bytes = new Uint8Array(await blob.arrayBuffer());
    decodeModel(bytes);
    return bytes;
  } catch {
    throw new InputError(`${name}: ${NOT_A_MODEL}`);
  }
}
