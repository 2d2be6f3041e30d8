import { disconnect } from '../database';
import { findRecords } from '../door';
import { newListeners } from '../listeners';
import { openCaseload, setPlace } from '../place';
import { isRealClient } from '../records/stored';
import { saveHeld } from '../saving';
import { refreshWatchers, watch } from '../watch';
import { allLocks, isInUse, type Lock } from './locks';
import { hasOldPin } from './oldPin';

/**
 * `none`: there are at most samples. `unencrypted`: an earlier version left real clients or a PIN, and no lock.
 * `locked`: this page does not have the key. `open`: it does.
 */
export type LockState = ({ at: 'none' | 'unencrypted'; lock?: never } | { at: 'locked' | 'open'; lock: Lock }) & {
  setAside: Lock[];
};

let state: LockState | { error: unknown } | undefined;
let turn: Promise<unknown> = Promise.resolve();
const listeners = newListeners();

/** `undefined` until it has been read. */
export const lockState = (): typeof state => state;

function publish(next: typeof state): void {
  state = next;
  listeners.tell();
}

async function readState(): Promise<LockState> {
  const locks = await allLocks();
  const [lock, setAside] = [locks.find(isInUse), locks.filter((one) => !isInUse(one))];
  if (lock) return { at: openCaseload()?.id === lock.id ? 'open' : 'locked', lock, setAside };
  const unencrypted = hasOldPin() || (await findRecords('client', undefined, 'plain')).some(isRealClient);
  return { at: unencrypted ? 'unencrypted' : 'none', setAside };
}

/** Tells the screens first, since one that closes may still save, and only then takes the key away. */
async function moveTo(next: LockState): Promise<void> {
  const [caseload, before] = [openCaseload(), state && 'at' in state ? state.at : undefined];
  const place = next.at === 'locked' ? 'locked' : 'plain';
  if (next.at === 'open') return publish(next);
  if (caseload || (before === 'none' && next.at === 'locked')) {
    publish(undefined);
    await saveHeld();
  }
  setPlace(place);
  if (caseload) disconnect(caseload);
  publish(next);
  if (caseload) refreshWatchers();
}

async function refresh(): Promise<void> {
  try {
    await moveTo(await readState());
  } catch (error) {
    // What is known stays, so that a session goes on while the database is away.
    if (!state && !listeners.isEmpty()) publish({ error });
  }
}

/** Changes to the lock take turns, and the screens hear of each only when it is whole. */
export function changeLock<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = turn.then(work).finally(refresh);
  turn = done.catch(() => undefined);
  return done;
}

/** Takes the key out of memory. It needs no read, so that it cannot fail. */
export function dropKey(): Promise<void> {
  return changeLock(async () => {
    if (!state || !('lock' in state) || !state.lock) return;
    await moveTo({ ...state, at: 'locked' });
  });
}

let watching = false;

export function onLockChange(listener: () => void): () => void {
  const readAgain = (): void => void changeLock(() => Promise.resolve());
  const stop = listeners.add(listener);
  // Never stopped: another tab may make, change or set aside the lock at any time.
  if (!watching) watch(allLocks, readAgain, readAgain);
  else if (!state) readAgain();
  watching = true;
  return () => {
    stop();
    // A read that failed is forgotten with the screen that showed it, so that the next screen tries again.
    if (listeners.isEmpty() && state && 'error' in state) state = undefined;
  };
}
