import { withDatabase } from './database';

/** Reads and then merges with no other tab's write in between. `work` must wait for nothing but the database. */
export function inOneTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
  return withDatabase((db) => db.transaction('rw', db.tables, work));
}
