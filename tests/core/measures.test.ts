import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Candidates } from '../../src/core/candidates/candidates.ts';
import { judgingPool } from '../../src/core/evaluation/pool.ts';
import { estimateProportion, precisionCurves } from '../../src/core/evaluation/precision.ts';
import { readCountTable } from '../../src/core/formats/count-table.ts';
import { readRows } from '../../src/core/formats/delimited.ts';
import { MEASURES } from '../../src/core/measures/registry.ts';
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts';
import { DATA, hasData } from '../support/corpus.ts';

const score = (id, f, f1, f2, n) => MEASURES[id].score({ f, f1, f2, n });

describe('published values', () => {
  test('Dunning 1993, "the swiss"', () => {
    expect(score('log_likelihood', 110, 2552, 221, 31777)).toBeCloseTo(270.72, 2);
  });

  test('Manning and Schütze 1999, chapter 5', () => {
    expect(score('t_score', 8, 15828, 4675, 14307668)).toBeCloseTo(0.999932, 4);
    expect(score('chi_squared', 8, 15828, 4675, 14307668)).toBeCloseTo(1.55, 2);
    expect(score('mi', 20, 42, 20, 14307668)).toBeCloseTo(18.38, 2);
  });
});

test('salience is MI times log2 f', () => {
  expect(score('salience', 8, 16, 16, 1024)).toBe(5 * 3);
});

test('a pair rarer than chance scores below zero', () => {
  for (const id of ['mi', 'log_likelihood', 'chi_squared', 't_score', 'z_score']) {
    expect(score(id, 2, 500, 500, 1000)).toBeLessThan(0);
  }
});

test('scores scale exactly when f1 × f2 is far above 2^32', () => {
  const big = [110e7, 2552e7, 221e7, 31777e7];
  expect(score('mi', ...big)).toBeCloseTo(score('mi', 110, 2552, 221, 31777), 10);
  expect(score('log_likelihood', ...big) / 1e7).toBeCloseTo(270.72, 2);
});

describe.skipIf(!hasData)('against the UCS toolkit (needs the data folder)', () => {
  test.each([
    ['mi', 'am.mi', Math.log10(2)],
    ['log_likelihood', 'am.log.likelihood', 1],
    ['t_score', 'am.t.score', 1],
    ['z_score', 'am.z.score', 1],
    ['chi_squared', 'am.chi.squared', 1],
    ['dice', 'am.dice', 1],
  ])('%s', (id, column, factor) => {
    const { rows } = readRows(readFileSync(`${DATA}/judged/ucs-gold-100.ds`, 'utf8'), ['f1']);
    expect(rows).toHaveLength(94);
    for (const { cell } of rows) {
      const counts = ['f', 'f1', 'f2', 'n'].map((name) => Number(cell(name)));
      expect(score(id, ...counts) * factor).toBeCloseTo(Number(cell(column)), 7);
    }
  });

  test('the published precision on Krenn’s pairs', () => {
    const text = readFileSync(`${DATA}/judged/krenn-pp-verb.tsv`, 'utf8');
    const verdicts = new Map(
      readRows(text, ['l1']).rows.map(({ cell }) => [
        `${cell('l1')} ${cell('l2')}`,
        cell('b.tp') === '1' ? 'valid' : 'invalid',
      ]),
    );
    const published = {
      log_likelihood: [42.0, 37.5, 30.4, 27.1, 25.3, 23.4],
      t_score: [38.0, 35.0, 30.2, 28.1, 24.8, 21.9],
      mi: [19.0, 16.5, 18.0, 21.6, 24.3, 23.1],
      dice: [21.0, 19.5, 16.4, 14.9, 13.2, 12.6],
    };
    const settings = { measures: Object.keys(published), top: 2000, validVerdicts: [] };
    for (const { measure, points } of precisionCurves(
      new Candidates(readCountTable(text), 3),
      (key) => verdicts.get(key),
      settings,
    )) {
      const precision = [100, 200, 500, 1000, 1500, 2000].map((k) => points[k - 1].estimate.precision * 100);
      expect(precision).toEqual(published[measure].map((value) => expect.closeTo(value, 0)));
    }
  });
});

describe('precision', () => {
  const table = (rows) => new Candidates(readCountTable(`l1,l2,f,f1,f2,N\n${rows.join('\n')}`), 1);
  const five = table([...'abcde'].map((word, index) => `${word},v,${9 - index},${90 - 20 * index},99,999`));

  test('leaves the unjudged out, and counts the chosen verdicts as valid', () => {
    const verdicts = { 'b v': 'idiom', 'c v': 'free', 'e v': 'collocation' };
    const curve = (validVerdicts) =>
      precisionCurves(five, (key) => verdicts[key], { measures: ['frequency'], top: 9, validVerdicts })[0].points;
    expect(curve(DEFAULT_SETTINGS.validVerdicts).map(({ judged, estimate }) => [judged, estimate?.precision])).toEqual([
      [0, undefined],
      [1, 1],
      [2, 1 / 2],
      [2, 1 / 2],
      [3, 2 / 3],
    ]);
    expect(curve(['idiom']).at(-1).estimate.precision).toBe(1 / 3);
  });

  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])('the interval of %i in %i is that of Newcombe 1998', (successes, trials, low, high) => {
    expect(estimateProportion(successes, trials)).toMatchObject({
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });

  test('ties follow neither input order nor the alphabet', () => {
    const rows = [...'abcdefghijkl'].map((word) => `${word},v,3,3,99,999`);
    const order = table(rows).top('mi', 12);
    expect(table(rows.toReversed()).top('mi', 12)).toEqual(order);
    expect(order).not.toEqual(order.toSorted());
  });

  test('the judging pool holds each measure’s top k once', () => {
    const pool = judgingPool(five, { measures: ['frequency', 'mi', 'dice'], top: 2 });
    expect(pool.toSorted()).toEqual(['a v', 'b v', 'd v', 'e v']);
  });
});
