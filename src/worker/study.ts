import { candidateOperations } from './candidate-operations.ts';
import type { StudyContext } from './context.ts';
import { corpusOperations } from './corpus-operations.ts';
import { OpenCorpus } from './open-corpus.ts';
import { verdictOperations } from './verdict-operations.ts';

/** Everything that the page can ask for. */
export function createStudy(context: StudyContext) {
  const open = new OpenCorpus(context);
  return {
    ...corpusOperations(context, open),
    ...candidateOperations(context, open),
    ...verdictOperations(context, open),
  };
}

export type Study = ReturnType<typeof createStudy>;
