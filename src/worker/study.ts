import { candidateOperations } from './candidate-operations.ts';
import type { StudyContext } from './context.ts';
import { corpusOperations } from './corpus-operations.ts';
import { detectOperations } from './detect-operations.ts';
import { Jobs } from './jobs.ts';
import { kindOperations } from './kind-operations.ts';
import { lexiconOperations } from './lexicon-operations.ts';
import { modelOperations } from './model-operations.ts';
import { OpenCorpus } from './open-corpus.ts';
import { verdictOperations } from './verdict-operations.ts';

/** Everything that the page can ask for. */
export function createStudy(context: StudyContext) {
  const open = new OpenCorpus(context);
  const jobs = new Jobs(context);
  return {
    cancel: () => jobs.cancel(),
    ...corpusOperations(context, open, jobs),
    ...candidateOperations(context, open),
    ...verdictOperations(context, open),
    ...lexiconOperations(context, open),
    ...modelOperations(context, jobs),
    ...kindOperations(context, open),
    ...detectOperations(context, open),
  };
}

export type Study = ReturnType<typeof createStudy>;
