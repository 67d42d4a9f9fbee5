import { decode, encode } from '@msgpack/msgpack';
import { gunzipSync, gzipSync } from 'fflate';
import type { AssociationColumns } from './associations.ts';

/** What ships for detection, besides the verdicts. */
export interface DetectorModel {
  /** Signed bytes. */
  weights: Uint8Array;
  associations: AssociationColumns;
  /** Pairs of nouns that a conjunction joins in the training text. */
  coordinated: number[];
  /** Kind and citation form of expressions that were listed, not judged, and so count in no precision. */
  listed: [string, string][];
}

export const encodeDetectorModel = (model: DetectorModel): Uint8Array => gzipSync(encode(model), { mtime: 0 });

export const decodeDetectorModel = (bytes: Uint8Array): DetectorModel => decode(gunzipSync(bytes)) as DetectorModel;
