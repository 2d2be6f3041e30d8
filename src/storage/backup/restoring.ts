import { withDatabase } from '../database';
import { deletedIds, mergeIn, type Merged } from '../door';
import { recordsPlace } from '../place';
import type { StoredRecord } from '../records/stored';
import { THERAPIST_ID } from '../records/therapist';
import { getSession } from '../sessions';
import { assignments, clients, goals, groups, plans, therapists } from '../shelves';
import { isSynced } from '../sync/outbox';
import type { OnProgress } from './format';
import { batchesOf, type Backup } from './reading';

/** What a backup holds, and which of its records were deleted on this device. */
export interface Preview extends Pick<Backup, 'isReal' | 'lock'> {
  madeAt: string;
  clients: { id: string; name: string; deleted: boolean }[];
  counts: Record<'sessions' | 'items' | 'goals' | 'plans', number>;
  /** The ids of sessions, goals, plans, assignments and groups that were deleted one by one. */
  deletedRecords: string[];
}

export async function previewBackup({ madeAt, ids, names, itemCount, isReal, lock }: Backup): Promise<Preview> {
  const deleted = await deletedIds();
  return {
    madeAt,
    isReal,
    lock,
    clients: [...names].map(([id, name]) => ({ id, name, deleted: deleted.has(id) })),
    counts: { sessions: ids.session.size, items: itemCount, goals: ids.goal.size, plans: ids.plan.size },
    deletedRecords: [...ids.session, ...ids.goal, ...ids.plan, ...ids.assignment, ...ids.group].filter((id) =>
      deleted.has(id),
    ),
  };
}

async function isOnDevice(id: string): Promise<boolean> {
  const found = await Promise.all([
    getSession(id),
    ...[clients, plans, goals, assignments, groups, therapists].map(({ get }) => get(id)),
  ]);
  return found.some(Boolean);
}

/**
 * Leaves out each deletion that would remove a record, and each bringing back that nobody here asked for.
 * The rest are remembered, so that on a new device old results from home do not bring back a deleted day.
 */
async function harmlessDeletions({ deletions, ids }: Backup): Promise<StoredRecord[]> {
  // The hub may have the record, on its way here. It also has the caseload's own deletions.
  if (await withDatabase(isSynced)) return [];
  const deletedHere = await deletedIds();
  const inFile = (id: string): boolean => Object.values(ids).some((known) => known !== ids.deletion && known.has(id));
  const harmless: StoredRecord[] = [];
  for (const deletion of deletions) {
    const { id, deleted } = deletion;
    if (!deletedHere.has(id) && !(deleted && (inFile(id) || (await isOnDevice(id))))) harmless.push(deletion);
  }
  return harmless;
}

/** All or nothing. What was deleted here stays deleted unless its id is in `bringBack`, and nothing here is deleted. */
export async function mergeBackup(
  backup: Backup,
  bringBack: readonly string[] = [],
  onProgress: OnProgress = () => {},
): Promise<Merged> {
  if (backup.isReal && recordsPlace() === 'plain') throw new Error('A real client needs a lock.');
  const deletions = await harmlessDeletions(backup);
  // A colleague's backup must not change who signs here.
  const isSigned = Boolean((await therapists.get(THERAPIST_ID))?.name);
  function* batches(): Generator<StoredRecord[]> {
    let done = 0;
    yield deletions;
    for (const batch of batchesOf(backup)) {
      yield batch.filter(({ kind }) => !(isSigned && kind === 'therapist'));
      onProgress(++done / backup.packed.length);
    }
  }
  return mergeIn(batches(), { bringBack });
}
