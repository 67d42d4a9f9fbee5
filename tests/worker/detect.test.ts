import { expect, test } from 'vitest';
import { newStudy } from '../support/study.ts';
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts';
import { filesOf } from '../support/corpus.ts';

async function withDocument() {
  const made = newStudy({ builtIn: { 'মাথা ঘামানো': 'idiom', 'ভাত খাওয়া': 'free' } });
  const documentId = await made.study.addDocument(filesOf('সে মাথা ঘামায়। আমি ভাত খাই।')[0]);
  return { ...made, query: { documentId, method: 'lexicon', settings: DEFAULT_SETTINGS } };
}

const totals = async (study, query) => (await study.detectionSummary(query)).scores?.[0];

test('corrections make a reference, which survives a reload and an export', async () => {
  const { study, db, query } = await withDocument();
  expect(await totals(study, query)).toBeUndefined();
  await study.editReference(query, 1, { kind: 'noun-verb', tokens: [1, 2] }, true);
  const reloaded = newStudy({ db, builtIn: { 'মাথা ঘামানো': 'idiom' } }).study;
  expect(await totals(reloaded, query)).toMatchObject({ correct: 1, wrong: 0, missed: 1 });
  await study.editReference(query, 0, { kind: 'noun-verb', tokens: [1, 2] }, false);
  const { sentences } = await study.detectedSentences(query, 0, 2);
  expect(sentences.map(({ marks }) => marks[0].outcome)).toEqual(['wrong', 'missed']);

  expect(await (await study.exportMarks(query, 'csv', true)).text()).toContain(
    '2,2 3,noun-verb,ভাত খাই,ভাত খাওয়া,reference',
  );
  const { documentId } = await study.loadReference(query, {
    name: 'a.cupt',
    blob: await study.exportMarks(query, 'cupt', true),
  });
  expect(documentId).not.toBe(query.documentId);
  expect(await totals(study, { ...query, documentId })).toMatchObject({ correct: 0, wrong: 1, missed: 1 });
});

test('a correction to a text that another tab has deleted is an error', async () => {
  const { study, query } = await withDocument();
  await study.detectionSummary(query);
  await study.deleteDocument(query.documentId);
  await expect(study.editReference(query, 0, { kind: 'name', tokens: [0, 1] }, true)).rejects.toThrow('deleted');
});

test('a verdict changes the marks at once', async () => {
  const { study, query } = await withDocument();
  const expressions = async () =>
    (await study.detectedExpressions(query, '')).shown.map(({ expression }) => expression);
  expect(await expressions()).toEqual(['মাথা ঘামানো']);
  await study.saveVerdict('noun-verb', 'মাথা  ঘামানো', 'invalid');
  await study.saveVerdict('noun-verb', 'ভাত খাওয়া', 'valid');
  expect(await expressions()).toEqual(['ভাত খাওয়া']);
});

test('scores can come from the user’s corpus', async () => {
  const { study } = newStudy();
  const text = `${'সে গ্লিম্প খায়। '.repeat(8)}${'আমি কাজ করি। '.repeat(50)}`;
  const { corpusId } = await study.addFiles({ name: 'A' }, filesOf(text));
  const query = {
    documentId: await study.addDocument(filesOf('সে গ্লিম্প খায়।')[0]),
    method: 'statistics',
    settings: DEFAULT_SETTINGS,
  };
  expect((await study.detectionSummary(query)).markCount).toBe(0);
  const { sentences } = await study.detectedSentences({ ...query, corpusId }, 0, 1);
  expect(sentences[0].marks).toMatchObject([{ reason: { by: 'score', frequency: 8 } }]);
});

test('a word’s partners come by kind, from all its forms', async () => {
  const { study } = newStudy();
  const { corpusId } = await study.addFiles(
    { name: 'A' },
    filesOf('সে মাথা ঘামায়। তা মাথায় রাখো। তার ঠান্ডা মাথা। সে ভাত খায়।'),
  );
  const { kinds } = await study.partnersOf({ corpusId, settings: { ...DEFAULT_SETTINGS, minFrequency: 1 } }, 'মাথায়');
  expect(kinds.map(({ kind, partners }) => [kind, partners.map(({ parts }) => parts.join(' ')).toSorted()])).toEqual([
    ['noun-verb', ['মাথা ঘামানো', 'মাথায় রাখা']],
    ['adjective-noun', ['ঠান্ডা মাথা']],
  ]);
});
