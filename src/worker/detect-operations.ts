import { searchFor } from '../core/bengali/search-pattern.ts';
import { countKind } from '../core/candidates/count.ts';
import { associationsFrom, SCORED_KINDS, type AssociationColumns } from '../core/detection/associations.ts';
import type { Method } from '../core/detection/decide.ts';
import { countExpressions, detect } from '../core/detection/detect.ts';
import { createDetector } from '../core/detection/detector.ts';
import { builtInLexicon, expressionEntries, type LexiconSources } from '../core/detection/expression-lexicon.ts';
import { referenceFromList } from '../core/detection/list-reference.ts';
import { inReadingOrder, sameTokens, type DetectedMark, type Mark } from '../core/detection/mark.ts';
import { markedSentences, type DetectedSentence } from '../core/detection/marked-sentences.ts';
import { scoreMarks } from '../core/detection/score.ts';
import { Column, isConllu } from '../core/formats/conllu.ts';
import { headOf, readWhole, type NamedBlob } from '../core/formats/decode.ts';
import { MARKED_FORMATS, readExpressionList, type MarkedFormatId } from '../core/formats/marked-text.ts';
import { InputError } from '../core/input-error.ts';
import { unknownWords } from '../core/language/unknown-words.ts';
import { DEFAULT_SETTINGS, type Settings } from '../core/settings.ts';
import type { DocumentRecord } from '../store/database.ts';
import { allUserVerdicts } from '../store/verdicts.ts';
import { presentVersion } from './analysers.ts';
import type { StudyContext } from './context.ts';
import { addDocument, analyseDocument, deleteDocument } from './documents.ts';
import { firstOf } from './first-of.ts';
import { Latest } from './latest.ts';
import type { OpenCorpus } from './open-corpus.ts';

export interface DetectQuery {
  documentId: number;
  method: Method;
  /** The corpus to take association scores from, instead of the bundled counts. */
  corpusId?: number;
  settings: Pick<Settings, 'validVerdicts' | 'useBuiltInVerdicts'>;
}

/** A mark of Juti's, of the reference, or of both. */
export interface ShownMark extends Mark, Partial<Omit<DetectedMark, keyof Mark>> {
  /** Absent while there is no reference. */
  outcome?: 'correct' | 'wrong' | 'missed';
}

export interface ShownSentence {
  words: { form: string; tagName: string; lemma: string; spaceAfter: boolean; unknown: boolean }[];
  marks: ShownMark[];
}

function shown({ words, marks, unknown }: DetectedSentence, reference?: readonly Mark[]): ShownSentence {
  const judged = marks.map((mark): ShownMark => {
    const same = reference?.find((other) => sameTokens(mark, other));
    return { ...mark, kind: same?.kind ?? mark.kind, outcome: reference && (same ? 'correct' : 'wrong') };
  });
  const missed = reference?.filter((mark) => !marks.some((other) => sameTokens(mark, other))) ?? [];
  return {
    words: words.map((word, index) => ({
      form: word[Column.Form],
      tagName: word[Column.Upos],
      lemma: word[Column.Lemma],
      spaceAfter: !word[Column.Misc].includes('SpaceAfter=No'),
      unknown: unknown.includes(index),
    })),
    marks: [...judged, ...missed.map((mark): ShownMark => ({ ...mark, outcome: 'missed' }))].sort(inReadingOrder),
  };
}

export function detectOperations(context: StudyContext, open: OpenCorpus) {
  const { db } = context;
  const analysed = new Latest<Awaited<ReturnType<typeof analyseDocument>>>();
  const ownAssociations = new Latest<AssociationColumns>();
  const builtIn = new Latest<LexiconSources['builtIn']>();
  const detected = new Latest<DetectedSentence[]>();

  const lexiconSources = async ({
    validVerdicts,
    useBuiltInVerdicts,
  }: DetectQuery['settings']): Promise<LexiconSources> => ({
    builtIn: useBuiltInVerdicts
      ? await builtIn.get([], async () => builtInLexicon(await context.builtInVerdicts, await context.detector))
      : new Map(),
    own: await allUserVerdicts(db),
    validVerdicts,
  });

  const analysis = async (documentId: number) =>
    analysed.get([documentId, await presentVersion(context)], () => analyseDocument(context, documentId));

  async function sentencesOf(query: DetectQuery): Promise<DetectedSentence[]> {
    const { documentId, corpusId, method } = query;
    const sources = await lexiconSources(query.settings);
    const corpus = corpusId === undefined ? undefined : await open.versionOf(corpusId);
    const verdicts = Array.from(sources.own, ([kind, own]) => [kind, [...own]]);
    return detected.get([query, corpus, verdicts, await presentVersion(context)], async () => {
      const associations =
        corpus &&
        (await ownAssociations.get(corpus, async () => {
          const words = await open.words(corpus[0]);
          return associationsFrom(SCORED_KINDS, (kind) => countKind(words, { ...DEFAULT_SETTINGS, kind }));
        }));
      const { words, passages } = await analysis(documentId);
      const detector = createDetector(await context.detector, { ...sources, method, associations });
      return [...markedSentences(detect(words, detector), passages)].flat();
    });
  }

  const referenceOf = async (documentId: number) => (await db.references.get(documentId))?.marks;

  return {
    listDocuments: (): Promise<DocumentRecord[]> => db.documents.toArray(),
    addDocument: (file: NamedBlob) => addDocument(context, file),
    deleteDocument: (documentId: number) => deleteDocument(context, documentId),

    async detectionSummary(query: DetectQuery) {
      const [sentences, reference] = [await sentencesOf(query), await referenceOf(query.documentId)];
      const marks = sentences.map((sentence) => sentence.marks);
      return {
        sentenceCount: sentences.length,
        markCount: marks.flat().length,
        scores: reference && scoreMarks(reference, marks),
      };
    },

    async detectedSentences(query: DetectQuery, start: number, end: number) {
      const [sentences, reference] = [await sentencesOf(query), await referenceOf(query.documentId)];
      return {
        start,
        sentences: sentences.slice(start, end).map((sentence, index) => shown(sentence, reference?.[start + index])),
      };
    },

    async detectedExpressions(query: DetectQuery, search: string) {
      const matches = searchFor(search);
      return firstOf(
        countExpressions(await sentencesOf(query)).filter(({ expression }) => matches(expression)),
        500,
      );
    },

    unknownInDocument: async (documentId: number) =>
      firstOf(unknownWords((await analysis(documentId)).words.shards.map(({ shard }) => shard))),

    /** Puts a mark into the reference, or takes it out. The first change starts the reference from Juti's marks. */
    async editReference(query: DetectQuery, sentence: number, mark: Mark, present: boolean): Promise<void> {
      const { documentId } = query;
      const sentences = await sentencesOf(query);
      await db.transaction('rw', db.references, async () => {
        const marks =
          (await referenceOf(documentId)) ??
          sentences.map((each) => each.marks.map(({ kind, tokens }) => ({ kind, tokens })));
        const others = marks[sentence].filter((other) => !sameTokens(mark, other));
        marks[sentence] = [...others, ...(present ? [mark] : [])].sort(inReadingOrder);
        await db.references.put({ documentId, marks });
      });
    },

    /** A .cupt file brings its own text, so it opens as a document. A list becomes this one's reference. */
    async loadReference(query: DetectQuery, file: NamedBlob): Promise<{ documentId: number; absent: string[] }> {
      const list = await readWhole(file, (text) =>
        isConllu(file.name, headOf(text)) ? undefined : readExpressionList(text),
      );
      if (!list) return { documentId: await addDocument(context, file), absent: [] };
      const { reference, absent } = referenceFromList(list, await sentencesOf(query));
      if (reference.flat().length === 0)
        throw new InputError(`${file.name}: None of its lines is an expression of this text.`);
      await db.references.put({ documentId: query.documentId, marks: reference });
      return { documentId: query.documentId, absent };
    },

    clearReference: (documentId: number): Promise<void> => db.references.delete(documentId),

    async exportMarks(query: DetectQuery, formatId: MarkedFormatId, ofReference: boolean): Promise<Blob> {
      const format = MARKED_FORMATS[formatId];
      const reference = ofReference ? await referenceOf(query.documentId) : undefined;
      const sentences = (await sentencesOf(query)).map((sentence, index) => ({
        ...sentence,
        marks: reference?.[index] ?? sentence.marks,
      }));
      return new Blob([format.header, sentences.map((sentence, index) => format.write(sentence, index + 1)).join('')]);
    },

    /** The user's verdicts, and the valid built-in ones that they have not overridden. */
    async searchExpressions(settings: DetectQuery['settings'], search: string) {
      const sources = await lexiconSources(settings);
      const matches = searchFor(search);
      return firstOf(
        expressionEntries(sources).filter(
          ({ kind, expression, valid, modelLabelled }) =>
            (!modelLabelled || (valid && !sources.own.get(kind)?.has(expression))) && matches(expression),
        ),
      );
    },
  };
}
