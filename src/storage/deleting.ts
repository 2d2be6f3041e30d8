import { findRecord, findRecords, forget, mergeIn } from './door';
import { orWarn } from './saving';
import { refreshWatchers } from './watch';

/** Deleting is never held, because it must work when storage is full. Gives whether it worked. */
async function deleting(work: Promise<unknown>): Promise<boolean> {
  const worked = await orWarn(work.then(() => true));
  // What was deleted may have been only held, and then no table changed.
  refreshWatchers();
  return worked ?? false;
}

/** Deletes a record for good, and a client with all that is theirs. Only the id and a stamp are left. */
export const deleteRecord = (id: string): Promise<boolean> => deleting(mergeIn([], { remove: [id] }));

export async function isDeleted(id: string): Promise<boolean> {
  return (await findRecord('deletion', id))?.deleted ?? false;
}

export const deleteClient = deleteRecord;
export const deleteSession = deleteRecord;

export function removeSamples(): Promise<boolean> {
  const found = Promise.all([findRecords('client'), findRecords('group')]);
  return deleting(found.then((all) => forget(all.flat().flatMap(({ id, sample }) => (sample ? id : [])))));
}
