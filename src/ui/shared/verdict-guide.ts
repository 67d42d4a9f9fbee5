import type { VERDICTS } from '../../core/evaluation/verdicts.ts';

/** docs/judging.md in brief: the test and an example for noun-verb pairs, and the test for any kind. */
export const VERDICT_GUIDE: Record<(typeof VERDICTS)[number], { test: string; example: string; anyKind: string }> = {
  idiom: { test: 'Means more than its parts', example: 'মাথা ঘামানো', anyKind: 'Means more than its parts' },
  'light verb': { test: 'The noun names the action', example: 'স্নান করা', anyKind: 'The last verb adds only grammar' },
  collocation: {
    test: 'Convention picks the verb',
    example: 'সিগারেট ধরানো',
    anyKind: 'A fixed compound, term, name or repetition',
  },
  free: {
    test: 'Plain senses, freely combined',
    example: 'ভাত খাওয়া',
    anyKind: 'Freely combined, or a piece of something longer',
  },
  'analysis error': { test: 'Not a pair of this kind', example: 'নদীর পারা', anyKind: 'Not words of this kind' },
};
