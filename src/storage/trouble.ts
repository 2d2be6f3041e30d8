import { newListeners } from './listeners';

/** A read of the database that failed. Screens show it, so that it is never taken for an empty list. */
export class ReadError extends Error {}

/** Encrypted bytes that were changed, or put in another record's place. */
export class DamagedError extends ReadError {}

export const asReadError = (cause: unknown): ReadError =>
  cause instanceof ReadError ? cause : new ReadError('The database could not be read.', { cause });

/** Small values or records that are waiting to be saved, or a change that could be neither saved nor held. */
type Trouble = 'values' | 'records' | 'refused';

const troubles = new Set<Trouble>();
const listeners = newListeners();

export function setTrouble(trouble: Trouble, present: boolean): void {
  if (troubles.has(trouble) === present) return;
  if (present) troubles.add(trouble);
  else troubles.delete(trouble);
  // A value may be written while React draws, when a listener must not run.
  queueMicrotask(listeners.tell);
}

/** What the shell must warn of. */
export function storageTrouble(): 'holding' | 'refused' | undefined {
  if (troubles.has('values') || troubles.has('records')) return 'holding';
  return troubles.has('refused') ? 'refused' : undefined;
}

export const onStorageTrouble = listeners.add;
