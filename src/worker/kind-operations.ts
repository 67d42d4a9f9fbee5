import { Tagger } from '../core/bengali/tagger.ts';
import { Tag } from '../core/bengali/tags.ts';
import { Candidates } from '../core/candidates/candidates.ts';
import { countKind } from '../core/candidates/count.ts';
import { isKindId, KIND_IDS, type KindId } from '../core/candidates/kinds.ts';
import { asPartners, citationsOf, type Partner } from '../core/candidates/partners.ts';
import { parsePatterns } from '../core/candidates/pattern.ts';
import { nextTask } from '../core/corpus/analyse-passages.ts';
import { InputError } from '../core/input-error.ts';
import { normalisePhrase } from '../core/text/normalise.ts';
import type { KindRecord } from '../store/database.ts';
import type { StudyContext } from './context.ts';
import { Latest } from './latest.ts';
import type { OpenCorpus, Query } from './open-corpus.ts';

const PREVIEW_ROWS = 15;

export function kindOperations(context: StudyContext, open: OpenCorpus) {
  const { db } = context;
  const everyKind = new Latest<Map<KindId, Partner[]>>();

  async function partnersByKind({ corpusId, settings: { gap, sample, minFrequency } }: Query) {
    return everyKind.get([await open.versionOf(corpusId), gap, sample, minFrequency], async () => {
      const words = await open.words(corpusId);
      const partners = new Map<KindId, Partner[]>();
      for (const kind of KIND_IDS) {
        context.report({ share: partners.size / KIND_IDS.length, detail: 'Counting every kind' });
        await nextTask();
        partners.set(kind, asPartners(new Candidates(countKind(words, { kind, gap, sample }), minFrequency)));
      }
      context.report();
      return partners;
    });
  }

  return {
    listKinds: (): Promise<KindRecord[]> => db.kinds.toArray(),

    /** Replaces the user's kind of that name. */
    async saveKind({ name, pattern }: KindRecord): Promise<void> {
      if (name === '' || isKindId(name)) throw new InputError('Give the kind a name that no built-in kind has.');
      parsePatterns(pattern);
      await db.kinds.put({ name, pattern });
    },

    /** Its verdicts stay, and return with a kind of the same name. */
    deleteKind: (name: string): Promise<void> => db.kinds.delete(name),

    async previewKind({ corpusId, settings }: Query, pattern: string): Promise<{ total: number; top: Partner[] }> {
      const candidates = new Candidates(
        countKind(await open.words(corpusId), { ...settings, pattern }),
        settings.minFrequency,
      );
      return { total: candidates.expressions.length, top: asPartners(candidates).slice(0, PREVIEW_ROWS) };
    },

    /** The candidates of every built-in kind that have this word, in any of its forms. */
    async partnersOf(query: Query, typed: string) {
      const word = normalisePhrase(typed);
      const [{ lemma, tag }] = new Tagger(await context.model).analyse([word]);
      const citations = citationsOf(lemma, tag === Tag.VERB).add(word);
      const kinds = Array.from(await partnersByKind(query), ([kind, all]) => ({
        kind,
        partners: all.filter(({ parts }) => parts.some((part) => citations.has(part))),
      }));
      return { lemma, citations, kinds: kinds.filter(({ partners }) => partners.length > 0) };
    },
  };
}
