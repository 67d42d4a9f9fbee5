import { Candidates } from '../candidates/candidates.ts';
import type { CorpusWords } from '../candidates/corpus-words.ts';
import { countKind } from '../candidates/count.ts';
import { KIND_IDS, type KindId } from '../candidates/kinds.ts';
import { DEFAULT_SETTINGS } from '../settings.ts';
import { combine, hashText } from '../text/hash.ts';

/** A trigram is too rare for its counts to tell much, so only the lexicon marks one. */
const SCORED_KINDS = KIND_IDS.filter((kind) => kind !== 'trigram');
const LEAST_FREQUENCY = 3;

/** How strongly the words of each known pair attract each other. `keys` are made by `kindKey`. */
export interface AssociationColumns {
  keys: number[];
  frequencies: number[];
  /** In quarters of a bit. */
  mi: number[];
}

/** From the hashes of an expression's parts. */
export const expressionKey = (hashes: readonly number[]): number => hashes.reduce(combine);
export const kindKey = (kind: KindId, key: number): number => combine(key, KIND_IDS.indexOf(kind));

export function associationsOf(words: CorpusWords): AssociationColumns {
  const columns: AssociationColumns = { keys: [], frequencies: [], mi: [] };
  for (const kind of SCORED_KINDS) {
    const candidates = new Candidates(countKind(words, { ...DEFAULT_SETTINGS, kind }), LEAST_FREQUENCY);
    candidates.scores('mi').forEach((mi, index) => {
      columns.keys.push(kindKey(kind, expressionKey(candidates.parts(index).map((part) => hashText(part)))));
      columns.frequencies.push(candidates.counts(index).f);
      columns.mi.push(Math.round(mi * 4));
    });
  }
  return columns;
}

export class Associations {
  private readonly rows = new Map<number, number>();

  constructor(private readonly columns: AssociationColumns) {
    columns.keys.forEach((key, row) => this.rows.set(key, row));
  }

  get(key: number): { frequency: number; mi: number } | undefined {
    const row = this.rows.get(key);
    return row === undefined ? undefined : { frequency: this.columns.frequencies[row], mi: this.columns.mi[row] / 4 };
  }
}
