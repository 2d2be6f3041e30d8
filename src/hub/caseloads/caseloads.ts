import type { Refusal, SealedRing } from '../../remote/protocol';
import type { Database } from '../database/schema';
import { atomically, lockLog, wipe } from '../database/transactions';
import type { Tidings } from '../Followers';
import { spendInvitation } from './invitations';
import { asMember, caseloadFor, liveIn, setMembers, type Asker, type Caseload } from './members';

/** Counts one more change, and writes what it changed in the caseload's own row. */
export async function noteChange(
  together: Database,
  { tidings }: Caseload,
  values: { ring?: string | null; bytes?: number },
): Promise<Tidings> {
  const changes = tidings.changes + 1;
  await together
    .updateTable('caseloads')
    .set({ ...values, changes })
    .where('log', '=', tidings.log)
    .execute();
  return { ...tidings, changes };
}

interface Starting {
  readonly ring: SealedRing;
  readonly ownMachine: boolean;
  readonly invitation: string | undefined;
}

/** Starting a caseload that exists changes nothing. */
export function startCaseload(database: Database, asker: Asker, starting: Starting): Promise<object | Refusal> {
  const { log, member } = asker;
  const { ring, ownMachine, invitation } = starting;
  return atomically(database, async (together) => {
    const making = together.insertInto('logs').values({ id: log, kind: 'caseload', code: null });
    const made = await making.onConflict((conflict) => conflict.doNothing()).executeTakeFirstOrThrow();
    if (made.numInsertedOrUpdatedRows !== 1n) {
      await lockLog(together, log);
      return caseloadFor(together, asker);
    }
    if (!ownMachine) {
      if (invitation === undefined) return 'needsInvitation';
      if (!(await spendInvitation(together, invitation))) return 'badInvitation';
    }
    if (!liveIn(ring).includes(member)) return 'notAllowed';
    // A device that still has an old recovery code would otherwise start a second copy beside the first.
    const earlier = together.selectFrom('members').innerJoin('caseloads', 'caseloads.log', 'members.log');
    const kept = earlier.select('hash').where('hash', 'in', liveIn(ring)).where('ring', 'is not', null);
    if (await kept.executeTakeFirst()) return 'taken';
    const row = { log, ring: JSON.stringify(ring), bytes: 0, changes: 0, letters: 0 };
    await together.insertInto('caseloads').values(row).execute();
    return (await setMembers(together, log, ring)) ? {} : 'taken';
  });
}

export function replaceRing(
  database: Database,
  asker: Asker,
  { replaces, ring }: { replaces: string; ring: SealedRing },
): Promise<Tidings | Refusal> {
  return asMember(database, asker, async (together, caseload) => {
    // Under the same id, no device would notice the new ring.
    if (caseload.ring.id !== replaces || ring.id === replaces) return 'stale';
    if (!(await setMembers(together, asker.log, ring))) return 'taken';
    return { ...(await noteChange(together, caseload, { ring: JSON.stringify(ring) })), members: liveIn(ring) };
  });
}

/** The members' hashes stay, so that a device which was away does not take this for a loss and fill the hub again. */
export async function eraseCaseload(database: Database, asker: Asker): Promise<Tidings | Refusal> {
  const { log } = asker;
  const erased = await asMember(database, asker, async (together, caseload) => {
    await together.deleteFrom('entries').where('log', '=', log).execute();
    await together.deleteFrom('mailboxes').where('log', '=', log).execute();
    await together.updateTable('members').set({ standing: 'removed', synced: null }).where('log', '=', log).execute();
    return { ...(await noteChange(together, caseload, { ring: null, bytes: 0 })), members: [] };
  });
  if (typeof erased !== 'string') await wipe(database);
  return erased;
}
