import type { OnProgress } from '../backup/format';
import { SMALL_KINDS, tableOf, withDatabase, type Database } from '../database';
import { countRecords, findEach, findRecords, forgetAll, mergeIn, pagesOf } from '../door';
import { heldRecords } from '../held';
import { adoptLeftovers } from '../leftovers';
import { listLocal, readLocalText, removeLocal } from '../local';
import type { Caseload } from '../place';
import { isFamilyGame, isRealClient, type StoredRecord } from '../records/stored';
import { moveNotes } from '../saving';
import { within } from '../within';
import { markForShredding, shred } from './shredding';

/** Damaged local values that may hold a client's work. */
const SET_ASIDE = /^(held\/(?!sealed\/).*|sitting|unfiled\/.*)\/set-aside$/;

const SHREDDING_LIMIT_MS = 10_000;

const stepGameIds = async (db: Database): Promise<string[]> => [
  ...new Set(await db.games.orderBy('sessionIds').primaryKeys()),
];

/** Differs after any change to the plain records, and is empty when there are none. */
async function fingerprint(db: Database): Promise<string> {
  const marks: unknown[] = heldRecords('plain').filter((record) => !isFamilyGame(record));
  for (const kind of SMALL_KINDS) marks.push(...(await tableOf(db, kind).toArray()));
  await db.sessions.each(({ id, updatedAt, itemCount }) => marks.push([id, updatedAt, itemCount]));
  marks.push(...(await db.games.bulkGet(await stepGameIds(db))));
  return marks.map((mark) => JSON.stringify(mark)).join('');
}

/** Anyone can put records in the plain database, so nothing that comes from it may delete what a caseload has. */
function withoutDeleting(caseload: Caseload, page: StoredRecord[]): Promise<StoredRecord[]> {
  const ids = page.filter(({ kind }) => kind === 'deletion').map(({ id }) => id);
  return withDatabase(async (db) => {
    const tables = [db.clients, db.plans, db.goals, db.assignments, db.groups, db.therapists, db.sessions];
    const present = await Promise.all(tables.map((table) => table.where('id').anyOf(ids).primaryKeys()));
    const kept = new Set(present.flat());
    return page.filter(({ kind, id }) => kind !== 'deletion' || !kept.has(id));
  }, caseload);
}

async function copy(caseload: Caseload, onProgress: OnProgress): Promise<void> {
  const expected = await countRecords(undefined, 'plain');
  let done = 0;
  for await (const page of pagesOf({ place: 'plain' })) {
    await mergeIn([await withoutDeleting(caseload, page)], { place: caseload });
    done += page.length;
    onProgress(done / Math.max(done, expected, 1));
  }
  const held = heldRecords('plain').filter((record) => record.kind === 'game' && !isFamilyGame(record));
  const ids = [...(await withDatabase(stepGameIds, 'plain')), ...held.map(({ id }) => id)];
  const games = (await findEach('game', ids, 'plain')).flatMap((game) => game ?? []);
  await mergeIn([games], { place: caseload });
}

async function takeInDamaged(caseload: Caseload): Promise<void> {
  for (const key of listLocal('').filter((one) => SET_ASIDE.test(one))) {
    await withDatabase((db) => db.table('damaged').put({ id: key, text: readLocalText(key) }), caseload);
    removeLocal(key);
  }
}

/**
 * Moves all plain records into a caseload. They stay whole where they are until it has every one, and then go in one
 * transaction. Copying is a merge, so after a crash it is simply done again. `onCopied` is called before they go.
 */
export async function takeIn(caseload: Caseload, onProgress: OnProgress, onCopied?: () => void): Promise<void> {
  await withDatabase(adoptLeftovers, 'plain');
  await moveNotes('plain');
  for (let moved = false; !moved;) {
    const before = await withDatabase(fingerprint, 'plain');
    if (before === '') break;
    await copy(caseload, onProgress);
    if ((await findRecords('client', undefined, 'plain')).some(isRealClient)) await markForShredding(caseload);
    onCopied?.();
    // Another tab may have written meanwhile.
    moved = await forgetAll('plain', async (db) => (await fingerprint(db)) === before);
  }
  // What fails from here on is done at the next unlocking.
  const tidied = takeInDamaged(caseload).then(() => shred(caseload));
  // A frozen tab can hold up a deletion, and must not hold up the therapist.
  await within(SHREDDING_LIMIT_MS, tidied);
}
