import { sql } from 'kysely';
import type { Refusal, SealedRing } from '../../remote/protocol';
import { logOf } from '../database/logs';
import type { Database } from '../database/schema';
import { atomically, inBatches, lockLog } from '../database/transactions';
import type { Tidings } from '../Followers';
import { hashOf } from '../hashOf';

/** A device pushes several times a second, and each note of that would cost a write. */
const SYNCED_EVERY_MS = 10_000;

/** Written out, so that the databases can match it to an index. */
const IS_LIVE = sql<boolean>`standing = 'live'`;

/** Who a request says that it is from. */
export interface Asker {
  readonly log: string;
  readonly member: string;
}

export const askerOf = ({ caseload, token }: { caseload: string; token: string }): Asker => ({
  log: logOf('caseload', caseload),
  member: hashOf(token),
});

/** A caseload as one of its live members finds it. */
export interface Caseload {
  readonly ring: SealedRing;
  readonly bytes: number;
  /** When each live member last synced, if it has. */
  readonly synced: ReadonlyMap<string, number | null>;
  readonly tidings: Tidings;
}

export async function caseloadFor(database: Database, { log, member }: Asker): Promise<Caseload | Refusal> {
  const row = await database.selectFrom('caseloads').selectAll().where('log', '=', log).executeTakeFirst();
  if (!row) return 'noCaseload';
  const members = await database
    .selectFrom('members')
    .selectAll()
    .where('log', '=', log)
    .where(({ eb, or }) => or([IS_LIVE, eb('hash', '=', member)]))
    .execute();
  const standing = members.find(({ hash }) => hash === member)?.standing;
  if (standing !== 'live' || row.ring === null) return standing ? 'removed' : 'stranger';
  // PostgreSQL gives its large numbers as text.
  const synced = new Map(members.map(({ hash, synced: at }) => [hash, at === null ? null : Number(at)]));
  const tidings = { log, changes: row.changes, letters: row.letters, members: [...synced.keys()] };
  return { ring: JSON.parse(row.ring) as SealedRing, bytes: row.bytes, synced, tidings };
}

/** Does the work for a live member, while nobody else can write to the caseload. */
export function asMember<Result extends object>(
  database: Database,
  asker: Asker,
  work: (together: Database, caseload: Caseload) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return atomically(database, async (together) => {
    await lockLog(together, asker.log);
    const caseload = await caseloadFor(together, asker);
    return typeof caseload === 'string' ? caseload : work(together, caseload);
  });
}

export async function tidingsOfCaseloads(database: Database, logs: readonly string[]): Promise<Tidings[]> {
  const tidings = new Map<string, Tidings & { members: string[] }>();
  for (const batch of inBatches(logs)) {
    const rows = await database
      .selectFrom('caseloads')
      .leftJoin('members', (join) => join.onRef('members.log', '=', 'caseloads.log').on(IS_LIVE))
      .select(['caseloads.log', 'changes', 'letters', 'hash'])
      .where('caseloads.log', 'in', batch)
      .execute();
    for (const { hash, ...row } of rows) {
      tidings.set(row.log, { ...row, members: [...(tidings.get(row.log)?.members ?? []), ...(hash ? [hash] : [])] });
    }
  }
  return [...tidings.values()];
}

/** The id of the caseload in which this is a live member. */
export async function caseloadOf(database: Database, member: string): Promise<string | undefined> {
  const found = database.selectFrom('members').select('log').where('hash', '=', member).where(IS_LIVE);
  return (await found.executeTakeFirst())?.log.slice(logOf('caseload', '').length);
}

/** A hash that is on both of a ring's lists is removed. */
export const liveIn = ({ members, removed }: SealedRing): string[] =>
  [...new Set(members)].filter((hash) => !removed.includes(hash)).sort();

/** Makes the caseload's members those of the ring. Gives false if one of them is live in another caseload. */
export async function setMembers(together: Database, log: string, ring: SealedRing): Promise<boolean> {
  const before = await together.deleteFrom('members').where('log', '=', log).returning(['hash', 'synced']).execute();
  const synced = new Map(before.map((row) => [row.hash, row.synced]));
  const rows = [
    ...liveIn(ring).map((hash) => ({ log, hash, standing: 'live' as const, synced: synced.get(hash) ?? null })),
    ...[...new Set(ring.removed)].map((hash) => ({ log, hash, standing: 'removed' as const, synced: null })),
  ];
  if (rows.length === 0) return true;
  const adding = together.insertInto('members').values(rows);
  const added = await adding.onConflict((conflict) => conflict.doNothing()).executeTakeFirstOrThrow();
  return added.numInsertedOrUpdatedRows === BigInt(rows.length);
}

export function isSyncNoted({ synced }: Caseload, member: string): boolean {
  return Math.abs(Date.now() - (synced.get(member) ?? -Infinity)) < SYNCED_EVERY_MS;
}

export async function noteSync(together: Database, { log, member }: Asker): Promise<object> {
  const own = together.updateTable('members').where('log', '=', log).where('hash', '=', member);
  return own.set({ synced: Date.now() }).execute();
}
