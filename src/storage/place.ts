import { isRealClient, type StoredRecord } from './records/stored';
import { ReadError } from './trouble';

/** A caseload whose key is in memory. Its id belongs to this device. */
export interface Caseload {
  id: string;
  key: Uint8Array;
}

/** Where clients' records lie: encrypted in a caseload, or in the plain database, with a family's games. */
export type ClientsPlace = Caseload | 'plain';

/** Players' playtimes have a database to themselves, which the lock never touches. */
export type Place = ClientsPlace | 'playtimes';

let current: ClientsPlace | 'locked' = 'plain';

export function setPlace(place: ClientsPlace | 'locked'): void {
  current = place;
}

/** Where clients' records are read and saved. Behind a lock it throws, so that nothing falls back to being plain. */
export function recordsPlace(): ClientsPlace {
  if (current === 'locked') throw new ReadError('The caseload is locked.');
  return current;
}

export const openCaseload = (): Caseload | undefined => (typeof current === 'string' ? undefined : current);

/** The place for new records. A real client is never saved without a lock. */
export function placeFor(records: readonly StoredRecord[]): Place {
  const place = recordsPlace();
  if (place === 'plain' && records.some(isRealClient)) throw new Error('A real client needs a lock.');
  return place;
}
