import { isKindId, KINDS, type KindId } from '../candidates/kinds.ts';
import { canBeSolid, type SolidSpellings } from '../candidates/solid.ts';
import { isValid, type Verdict, type Verdicts } from '../evaluation/verdicts.ts';
import type { VerdictList } from '../formats/verdict-list.ts';
import { hashText } from '../text/hash.ts';
import { expressionKey, kindKey } from './associations.ts';
import type { DetectorModel } from './detector-model.ts';

export interface ExpressionEntry {
  kind: string;
  expression: string;
  verdict: Verdict;
  valid: boolean;
  modelLabelled: boolean;
}

export interface LexiconSources {
  /** By kind. The user's may be under the empty string, for any kind. */
  builtIn: ReadonlyMap<string, Verdicts>;
  own: ReadonlyMap<string, Verdicts>;
  validVerdicts: readonly Verdict[];
}

/** The built-in verdicts, and with them the listed expressions that none is about. */
export function builtInLexicon({ byKind }: VerdictList, { listed }: DetectorModel): Map<string, Verdicts> {
  const merged = new Map(Array.from(byKind, ([kind, verdicts]) => [kind, new Map(verdicts)]));
  for (const [kind, expression] of listed) {
    const verdicts = merged.get(kind) ?? new Map<string, Verdict>();
    merged.set(kind, verdicts.set(expression, verdicts.get(expression) ?? 'valid'));
  }
  return merged;
}

export function expressionEntries({ builtIn, own, validVerdicts }: LexiconSources): ExpressionEntry[] {
  return [own, builtIn].flatMap((byKind) =>
    [...byKind].flatMap(([kind, verdicts]) =>
      Array.from(verdicts, ([expression, verdict]) => ({
        kind,
        expression,
        verdict,
        valid: isValid(verdict, validVerdicts),
        modelLabelled: byKind === builtIn,
      })),
    ),
  );
}

/** The expression lexicon is the verdicts: the user's, and behind them the built-in ones. */
export class ExpressionLexicon {
  /** The user's valid expressions, which are looked for even where no pattern fits. */
  readonly listed: ExpressionEntry[] = [];
  private readonly solid = new Map<string, Map<string, string[]>>();
  private readonly byKey = new Map<number, ExpressionEntry[]>();
  /** Words that begin or end a valid expression of a kind: they tend to do so in unlisted ones too. */
  private readonly edges = [new Set<number>(), new Set<number>()];

  constructor(sources: LexiconSources) {
    for (const entry of expressionEntries(sources)) {
      const parts = entry.expression.split(' ');
      const hashes = parts.map((part) => hashText(part));
      const key = expressionKey(hashes);
      this.byKey.set(key, [...(this.byKey.get(key) ?? []), entry]);
      if (!entry.valid) continue;
      if (!entry.modelLabelled) this.listed.push(entry);
      if (!isKindId(entry.kind)) continue;
      this.edges[0].add(kindKey(entry.kind, hashes[0]));
      this.edges[1].add(kindKey(entry.kind, hashes[hashes.length - 1]));
      if (KINDS[entry.kind].parallel && canBeSolid(parts)) {
        this.solid.set(
          entry.kind,
          (this.solid.get(entry.kind) ?? new Map<string, string[]>()).set(parts.join(''), parts),
        );
      }
    }
  }

  solidSpellings(kind: KindId): SolidSpellings | undefined {
    return this.solid.get(kind);
  }

  /**
   * The user's verdict comes first. Then the built-in one for this kind, or a valid one for another,
   * since a word such as শেষ is a noun in one sentence and an adjective in the next.
   */
  find(kind: KindId, key: number, expression: () => string): ExpressionEntry | undefined {
    const candidates = this.byKey.get(key);
    if (!candidates) return undefined;
    const text = expression();
    if (candidates.length === 1 && candidates[0].kind === kind)
      return candidates[0].expression === text ? candidates[0] : undefined;
    const entries = candidates.filter((entry) => entry.expression === text);
    const own = entries.filter(({ modelLabelled }) => !modelLabelled);
    const pool = own.length > 0 ? own : entries;
    return pool.find((entry) => entry.kind === kind) ?? pool.find(({ valid }) => valid) ?? own.at(0);
  }

  /** Whether the user has said that this is no expression. */
  rejects(kind: KindId, expression: string): boolean {
    const entry = this.find(kind, expressionKey(expression.split(' ').map((part) => hashText(part))), () => expression);
    return entry !== undefined && !entry.modelLabelled && !entry.valid;
  }

  /** A bit each for whether the first and the last word are known in their places. */
  knownEdges(kind: KindId, first: number, last: number): number {
    return Number(this.edges[0].has(kindKey(kind, first))) * 2 + Number(this.edges[1].has(kindKey(kind, last)));
  }
}
