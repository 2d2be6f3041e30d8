import { sql, type Expression, type SqlBool } from 'kysely';
import type { CaseloadEntry, Mark, Pulled, Refusal } from '../../remote/protocol';
import { seconds } from '../database/logs';
import { BODY_BYTES, lastMark, pageAfter, weightOf } from '../database/pages';
import type { Database } from '../database/schema';
import { inSnapshot, wipe } from '../database/transactions';
import type { Tidings } from '../Followers';
import { DAY_MS, LIMITS } from '../limits';
import { noteChange } from './caseloads';
import { asMember, caseloadFor, isSyncNoted, noteSync, type Asker, type Caseload } from './members';

/** What a device has of a caseload: the last entry, and the id of the ring. */
interface Known {
  readonly after: Mark | null;
  readonly ring: string | null;
}

function idleMsOf({ synced }: Caseload, asking: string): Pulled['idleMs'] {
  const idle = [...synced].flatMap(([hash, at]) =>
    at === null ? [] : [[hash, Math.max(0, Date.now() - at)] as const],
  );
  return { ...Object.fromEntries(idle), [asking]: 0 };
}

export async function pull(
  database: Database,
  asker: Asker,
  known: Known,
): Promise<{ pulled: Pulled; tidings: Tidings } | Refusal> {
  // No entry may be newer than the ring that comes with it, which holds its key.
  const found = await inSnapshot(database, async (still) => {
    const caseload = await caseloadFor(still, asker);
    return typeof caseload === 'string' ? caseload : { caseload, page: await pageAfter(still, asker.log, known.after) };
  });
  if (typeof found === 'string') return found;
  const { caseload, page } = found;
  if (!isSyncNoted(caseload, asker.member)) await asMember(database, asker, (together) => noteSync(together, asker));
  const pulled = {
    ...page,
    entries: page.entries.map((entry) => ({ ...entry, slot: entry.slot ?? '', version: Number(entry.version) })),
    idleMs: idleMsOf(caseload, asker.member),
    ...(caseload.ring.id !== known.ring && { ring: caseload.ring }),
  };
  return { pulled, tidings: caseload.tidings };
}

/** Leaves these entries only their numbers and ids, and gives the bytes that this frees. */
async function empty(together: Database, log: string, which: Expression<SqlBool>): Promise<number> {
  const found = together.selectFrom('entries').select(BODY_BYTES.as('bytes')).where('log', '=', log).where(which);
  const sizes = await found.execute();
  if (sizes.length === 0) return 0;
  const emptied = { body: '', slot: null, owner: null, version: null, at: seconds(Date.now()) };
  await together.updateTable('entries').set(emptied).where('log', '=', log).where(which).execute();
  return sizes.reduce((sum, { bytes }) => sum + bytes + LIMITS.rowBytes, 0);
}

/** Empties what the new entries replace or erase, and gives the bytes that this frees. */
async function emptyEarlier(
  together: Database,
  log: string,
  added: readonly (CaseloadEntry & Mark)[],
): Promise<number> {
  const replaced = sql<SqlBool>`slot in (${sql.join(added.map(({ slot }) => slot))}) and exists (
    select 1 from entries as later
    where later.log = entries.log and later.slot = entries.slot
      and later.number > entries.number and later.version >= entries.version
  )`;
  let freed = await empty(together, log, replaced);
  for (const { erases, number } of added) {
    if (erases === undefined) continue;
    for (const column of ['slot', 'owner']) {
      // Without the plus, SQLite would go through the whole log by number.
      freed += await empty(together, log, sql<SqlBool>`${sql.ref(column)} = ${erases} and +number < ${number}`);
    }
    await together.deleteFrom('mailboxes').where('log', '=', log).where('owner', '=', erases).execute();
  }
  return freed;
}

export async function push(
  database: Database,
  asker: Asker,
  { after, ring, entries }: Known & { readonly entries: readonly CaseloadEntry[] },
): Promise<{ mark: Mark; tidings: Tidings } | Refusal> {
  const { log } = asker;
  const erases = entries.some((entry) => entry.erases !== undefined);
  const pushed = await asMember(database, asker, async (together, caseload) => {
    const last = await lastMark(together, log);
    if (caseload.ring.id !== ring || last?.number !== after?.number || last?.id !== after?.id) return 'stale';
    const added = entries.map((entry, at) => ({ ...entry, number: (last?.number ?? 0) + at + 1 }));
    const { numInsertedOrUpdatedRows } = await together
      .insertInto('entries')
      .values(
        added.map(({ number, id, slot, owner, version, body }) => ({ log, number, id, slot, owner, version, body })),
      )
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    const newest = added.at(-1);
    if (!newest || numInsertedOrUpdatedRows !== BigInt(added.length)) return 'repeated';
    const growth = added.reduce((sum, entry) => sum + weightOf(entry), 0) - (await emptyEarlier(together, log, added));
    const bytes = caseload.bytes + growth;
    if (growth > 0 && bytes > LIMITS.caseloadBytes + (erases ? LIMITS.deletionBytes : 0)) return 'full';
    if (!isSyncNoted(caseload, asker.member)) await noteSync(together, asker);
    return { mark: { number: newest.number, id: newest.id }, tidings: await noteChange(together, caseload, { bytes }) };
  });
  if (erases && typeof pushed !== 'string') await wipe(database);
  return pushed;
}

/**
 * A device that has been away for longer finds its place gone, and reads the caseload from the start.
 * Only a later entry empties one, so a log's last entry always stays.
 */
export async function deleteEmptiedEntries(database: Database): Promise<void> {
  await database
    .deleteFrom('entries')
    .where('log', 'in', database.selectFrom('caseloads').select('log'))
    .where(BODY_BYTES, '=', 0)
    .where('at', '<', seconds(Date.now() - LIMITS.emptiedEntryDays * DAY_MS))
    .execute();
}
