import type { Correction, WordInContext } from '../core/bengali/corrections.ts';
import type { UserEntry } from '../core/bengali/user-lexicon.ts';
import type { Customisation } from '../core/language/customise.ts';
import type { Database, ModelRecord } from './database.ts';

const REVISION = 'languageRevision';
const IN_USE = 1;

const languageTables = (db: Database) => [db.lexicon, db.corrections, db.models, db.counters];

/** Goes up with every change to the lexicon, the corrections or the model. */
export async function languageRevision(db: Database): Promise<number> {
  return (await db.counters.get(REVISION))?.value ?? 0;
}

export function readCustomisation(db: Database): Promise<{ revision: number; customisation: Customisation }> {
  return db.transaction('r', languageTables(db), async () => ({
    revision: await languageRevision(db),
    customisation: {
      model: (await db.models.get(IN_USE))?.file,
      entries: await db.lexicon.toArray(),
      corrections: await db.corrections.toArray(),
    },
  }));
}

function change(db: Database, write: () => Promise<unknown>): Promise<void> {
  return db.transaction('rw', languageTables(db), async () => {
    await write();
    await db.counters.put({ name: REVISION, value: (await languageRevision(db)) + 1 });
  });
}

export function changeLexicon(db: Database, removed: readonly UserEntry[], added: readonly UserEntry[]): Promise<void> {
  return change(db, async () => {
    await db.lexicon.bulkDelete(removed.map(({ item, tagName }) => [item, tagName]));
    await db.lexicon.bulkPut(added);
  });
}

const placeOf = ({ before, form, after }: WordInContext) => [before.join(' '), form, after.join(' ')].join('\t');

export function saveCorrection(db: Database, correction: Correction): Promise<void> {
  return change(db, () => db.corrections.put(correction, placeOf(correction)));
}

export function deleteCorrection(db: Database, place: WordInContext): Promise<void> {
  return change(db, () => db.corrections.delete(placeOf(place)));
}

export function modelInUse(db: Database): Promise<ModelRecord | undefined> {
  return db.models.get(IN_USE);
}

/** With no model, returns to the built-in one. */
export function useModel(db: Database, model?: Omit<ModelRecord, 'id'>): Promise<void> {
  return change(db, () => (model ? db.models.put({ ...model, id: IN_USE }) : db.models.delete(IN_USE)));
}
