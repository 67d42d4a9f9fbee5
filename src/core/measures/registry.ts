import { expected, observed, type Counts } from './contingency.ts';

export interface Measure {
  label: string;
  explanation: string;
  formula: string;
  source?: string;
  /** Finite for any possible table with f ≥ 1. */
  score(counts: Counts): number;
}

const e11 = (counts: Counts) => expected(counts)[0];

/** One division, so that tables with the same ratio tie exactly. */
const mi = ({ f, f1, f2, n, f3 }: Counts) =>
  Math.log2(f3 === undefined ? (f * n) / (f1 * f2) : (f * n * n) / (f1 * f2 * f3));

/** Sums over the cells, negative for a pair rarer than chance. A cell that nothing can fall in adds nothing. */
function signedSum(counts: Counts, term: (observed: number, expected: number) => number): number {
  const o = observed(counts);
  const e = expected(counts);
  let sum = 0;
  for (let cell = 0; cell < o.length; cell++) if (e[cell] > 0) sum += term(o[cell], e[cell]);
  return o[0] < e[0] ? -Math.abs(sum) : Math.abs(sum);
}

const REGISTRY = {
  salience: {
    label: 'Salience',
    explanation: 'MI weighted by frequency: favours pairs that are both tight and common.',
    formula: 'MI × log₂ f',
    source: 'Kilgarriff and Tugwell 2001',
    score: (counts) => mi(counts) * Math.log2(counts.f),
  },
  mi: {
    label: 'MI',
    explanation:
      'Mutual information: how many times more often than chance the words meet, in bits. Favours rare pairs.',
    formula: 'log₂(O₁₁ / E₁₁)',
    source: 'Church and Hanks 1990',
    score: mi,
  },
  log_likelihood: {
    label: 'Log-likelihood',
    explanation: 'How strong the evidence is that the words attract each other. Favours common pairs.',
    formula: '2 Σ O ln(O / E)',
    source: 'Dunning 1993',
    // log1p keeps its digits where O and E are both huge and nearly equal.
    score: (counts) => 2 * signedSum(counts, (o, e) => (o > 0 ? o * Math.log1p((o - e) / e) : 0)),
  },
  frequency: {
    label: 'Frequency',
    explanation: 'How often the pair occurs.',
    formula: 'f',
    score: ({ f }) => f,
  },
  t_score: {
    label: 't-score',
    explanation: 'The excess over chance, against the spread of the observed count.',
    formula: '(O₁₁ − E₁₁) / √O₁₁',
    source: 'Church et al. 1991',
    score: (counts) => (counts.f - e11(counts)) / Math.sqrt(counts.f),
  },
  z_score: {
    label: 'z-score',
    explanation: 'The excess over chance, against the spread of the expected count.',
    formula: '(O₁₁ − E₁₁) / √E₁₁',
    source: 'Berry-Rogghe 1973',
    score: (counts) => (counts.f - e11(counts)) / Math.sqrt(e11(counts)),
  },
  chi_squared: {
    label: 'Chi-squared',
    explanation: 'How far all four cells are from chance.',
    formula: 'Σ (O − E)² / E',
    source: 'Pearson 1900',
    score: (counts) => signedSum(counts, (o, e) => (o - e) ** 2 / e),
  },
  dice: {
    label: 'Dice',
    explanation: 'How much of each word’s use the pair accounts for.',
    formula: '2f / (f1 + f2)',
    source: 'Dice 1945',
    score: ({ f, f1, f2, f3 }) => (f3 === undefined ? (2 * f) / (f1 + f2) : (3 * f) / (f1 + f2 + f3)),
  },
} satisfies Record<string, Measure>;

export type MeasureId = keyof typeof REGISTRY;
export const MEASURES: Record<MeasureId, Measure> = REGISTRY;
export const MEASURE_IDS = Object.keys(MEASURES) as MeasureId[];
