import { useSyncExternalStore } from 'react';
import type { Outcome } from '../filing';

/** What has come by itself since the therapist last looked. It is only in memory, and goes when the caseload locks. */
export interface Arrivals {
  readonly clientIds: readonly string[];
  /** Why some letters wait on the hub. */
  readonly waiting?: 'newer' | 'unreadable' | undefined;
}

const NONE: Arrivals = { clientIds: [] };
const listeners = new Set<() => void>();
let arrivals = NONE;

function set(next: Arrivals): void {
  arrivals = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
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

export const forgetArrivals = (): void => set(NONE);

export const useArrivals = (): Arrivals => useSyncExternalStore(subscribe, () => arrivals);
