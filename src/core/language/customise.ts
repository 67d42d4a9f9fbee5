import { Corrections, type Correction } from '../bengali/corrections.ts';
import { decodeModel, type Model } from '../bengali/model.ts';
import { buildUserLexicon, type UserEntry } from '../bengali/user-lexicon.ts';

/** All that a user has changed about the analyser, as plain data that can go to any thread. */
export interface Customisation {
  /** A model file to use instead of the built-in one. */
  model?: Uint8Array;
  entries: UserEntry[];
  corrections: Correction[];
}

export function customise(builtIn: Model, { model: file, entries, corrections }: Customisation): Model {
  const model = file ? decodeModel(file) : builtIn;
  return {
    ...model,
    userLexicon: entries.length > 0 ? buildUserLexicon(entries, model.lexicon) : undefined,
    corrections: new Corrections(corrections),
  };
}
