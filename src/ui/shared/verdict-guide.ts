import type { VERDICTS } from '../../core/evaluation/verdicts.ts';

/** docs/judging.md in brief. */
export const VERDICT_GUIDE: Record<(typeof VERDICTS)[number], { test: string; example: string }> = {
  idiom: { test: 'Means more than its parts', example: 'মাথা ঘামানো' },
  'light verb': { test: 'The noun names the action', example: 'স্নান করা' },
  collocation: { test: 'Convention picks the verb', example: 'সিগারেট ধরানো' },
  free: { test: 'Plain senses, freely combined', example: 'ভাত খাওয়া' },
  'analysis error': { test: 'Not a pair of this kind', example: 'নদীর পারা' },
};
