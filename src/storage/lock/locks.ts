import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import Dexie, { type Table } from 'dexie';
import { connect } from '../connection';
import { localTimestamp } from '../time';
import { asReadError } from '../trouble';
import type { PasskeyWrap } from './passkey';
import type { Wraps } from './wraps';

/** All that is stored of a caseload's key. None of it can be read without one of the secrets. */
export interface Lock extends Wraps {
  /** The caseload's id. */
  id: string;
  madeAt: string;
  passkey?: PasskeyWrap;
  /** The PIN, or an empty text, under the key. It also shows that a key is this caseload's. */
  pin: Uint8Array;
  /** The recovery code's card, under the key. A lock that came from a backup by its passphrase has none. */
  rescue?: Uint8Array;
  /** Missing for the one caseload that is in use. */
  setAsideAt?: string;
  /** The plain records that were here before the lock have yet to be moved into it. */
  filling?: boolean;
  /** It was made by someone who did not have the PIN of the plain records, which therefore stay out of it. */
  withoutOldPin?: boolean;
}

type Locks = Table<Lock, string>;

const connection = connect(() => {
  // A lock that is lost takes its records with it, so a write counts only once it is on the disk.
  const db = new Dexie('chicken-yard-locks', { cache: 'disabled', chromeTransactionDurability: 'strict' });
  db.version(1).stores({ locks: 'id' });
  return db as Dexie & { locks: Locks };
});

const change = <Result>(work: (locks: Locks) => Promise<Result>): Promise<Result> =>
  connection.use((db) => db.transaction('rw', db.locks, () => work(db.locks)));

export const isInUse = (lock: Lock): boolean => lock.setAsideAt === undefined;

/** Changes with the passphrase or the recovery code, and with any byte of their wraps. */
export const digestOf = ({ passphrase, recovery }: Wraps): string =>
  bytesToHex(sha256(concatBytes(passphrase, recovery)));

export async function allLocks(): Promise<Lock[]> {
  try {
    return await connection.use((db) => db.locks.toArray());
  } catch (cause) {
    throw asReadError(cause);
  }
}

export async function findLock(id: string | undefined): Promise<Lock | undefined> {
  return (await allLocks()).find((lock) => lock.id === id);
}

/** Gives false, and adds nothing, if another tab has made a lock meanwhile. */
export function addLock(lock: Lock): Promise<boolean> {
  return change(async (locks) => {
    if ((await locks.toArray()).some(isInUse)) return false;
    await locks.add(lock);
    return true;
  });
}

/** A field that is `undefined` is removed. */
export function updateLock(id: string, fields: Partial<Lock>): Promise<void> {
  return change(async (locks) => {
    const lock = await locks.get(id);
    if (!lock) throw new Error('The lock has gone.');
    await locks.put({ ...lock, ...fields });
  });
}

/** Sets the caseload in use aside, and puts this one in its place, if one is named. */
export function putInUse(id?: string): Promise<void> {
  return change(async (locks) => {
    for (const lock of await locks.toArray()) {
      await locks.put({ ...lock, setAsideAt: lock.id === id ? undefined : (lock.setAsideAt ?? localTimestamp()) });
    }
  });
}

export function removeLock(id: string): Promise<void> {
  return change((locks) => locks.delete(id));
}
