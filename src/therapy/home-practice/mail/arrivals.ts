import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { newListeners } from '../../../storage/listeners';
import { readLocalOr, removeLocal, writeLocal } from '../../../storage/local';
import type { Outcome } from '../filing';

/** What has come by itself since the therapist last looked. */
export interface Arrivals {
  readonly clientIds: readonly string[];
  /** Why some letters wait on the hub. */
  readonly waiting?: 'newer' | 'unreadable' | undefined;
}

const NONE: Arrivals = { clientIds: [] };
const listeners = newListeners();
let arrivals = NONE;

/** The open caseload's key in local storage, where the clients' random ids outlast a reload. */
let key: string | undefined;
const KeptSchema = v.object({ version: v.literal(1), clientIds: v.array(v.string()) });

function set(next: Arrivals): void {
  arrivals = next;
  if (key && next.clientIds.length > 0) writeLocal(key, { version: 1, clientIds: next.clientIds });
  else if (key) removeLocal(key);
  listeners.tell();
}

export function noteArrival(outcome: Outcome): void {
  if (!('items' in outcome)) {
    const isNewer = arrivals.waiting === 'newer' || ('problem' in outcome && outcome.problem === 'newer');
    set({ ...arrivals, waiting: isNewer ? 'newer' : 'unreadable' });
  } else if (outcome.items > 0) {
    set({ ...arrivals, clientIds: [...new Set([...arrivals.clientIds, outcome.clientId])] });
  }
}

/** Letters from a newer version stay marked, since there is something to do about them. */
export function markSeen(clientIds: readonly string[]): void {
  const waiting = arrivals.waiting === 'newer' ? 'newer' : undefined;
  set({ waiting, clientIds: arrivals.clientIds.filter((id) => !clientIds.includes(id)) });
}

export function recallArrivals(caseloadId: string): void {
  key = `home-arrivals/${caseloadId}`;
  set({ clientIds: readLocalOr(key, KeptSchema, { version: 1, clientIds: [] }).clientIds });
}

/** They stay in local storage, for when that caseload is next open. */
export function putArrivalsAway(): void {
  key = undefined;
  set(NONE);
}

export const useArrivals = (): Arrivals => useSyncExternalStore(listeners.add, () => arrivals);
