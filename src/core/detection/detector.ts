import { Associations, type AssociationColumns } from './associations.ts';
import type { Method } from './decide.ts';
import type { DetectorModel } from './detector-model.ts';
import type { Knowledge } from './evidence.ts';
import { ExpressionLexicon, type LexiconSources } from './expression-lexicon.ts';

export interface Detector extends Knowledge {
  weights: Int8Array;
  method: Method;
}

export interface DetectorOptions extends LexiconSources {
  method: Method;
  /** From the user's corpus, instead of the bundled ones. */
  associations?: AssociationColumns;
}

export function createDetector(model: DetectorModel, options: DetectorOptions): Detector {
  return {
    weights: new Int8Array(model.weights),
    lexicon: new ExpressionLexicon(options),
    associations: new Associations(options.associations ?? model.associations),
    coordinated: new Set(model.coordinated),
    method: options.method,
  };
}
