import Dexie, { type Table } from 'dexie';
import { ValiError } from 'valibot';
import { reportStorageTrouble } from './local';
import type { Assignment } from './records/assignment';
import type { Client } from './records/client';
import type { Deletion } from './records/deletion';
import type { Goal } from './records/goal';
import type { Plan } from './records/plan';
import type { Session } from './records/session';

/** A session's items as one text. IndexedDB pays for every record, and a restore may bring half a million items. */
export interface ItemsRow {
  id: string;
  json: string;
}

export const db = new Dexie('chicken-yard', { cache: 'disabled' }) as Dexie & {
  clients: Table<Client, string>;
  plans: Table<Plan, string>;
  goals: Table<Goal, string>;
  assignments: Table<Assignment, string>;
  sessions: Table<Session, string>;
  items: Table<ItemsRow, string>;
  deletions: Table<Deletion, string>;
};

db.version(1).stores({
  clients: 'id',
  plans: 'id, clientId',
  goals: 'id, clientId',
  assignments: 'id, clientId',
  sessions: 'id, [clientId+startedAt], groupId',
  items: 'id',
  deletions: 'id',
});

const OPENING_LIMIT_MS = 15_000;
let opening: Promise<unknown> | undefined;

/** Some browsers never answer a request to open. Closing makes whatever waits for it fail. */
function limitOpening(): void {
  if (opening || db.isOpen()) return;
  const timer = setTimeout(() => db.close(), OPENING_LIMIT_MS);
  const stop = (): void => clearTimeout(timer);
  opening = Dexie.ignoreTransaction(() => db.open()).then(stop, stop);
}

/** When storage is full or denied, the shell warns and the caller carries on with the fallback. */
export async function attempt<Result>(work: () => PromiseLike<Result>, fallback: Result): Promise<Result> {
  try {
    limitOpening();
    return await work();
  } catch (error) {
    reportStorageTrouble();
    if (error instanceof ValiError) throw error;
    return fallback;
  }
}

/** All or nothing, and one at a time across tabs. Gives `undefined` if nothing could be saved. */
export function write<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  return attempt<Result | undefined>(() => db.transaction('rw', db.tables, async () => await work()), undefined);
}
