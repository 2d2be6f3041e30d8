import { within } from '../../storage/within';
import { openFollower } from './following';
import { syncStatus, type SyncTrouble } from './status';

/** A request waits for a line that has dropped, and someone is waiting for this one. */
const PATIENCE_MS = 8000;

/** With these, what the other devices send still comes. */
const STILL_FETCHING: readonly SyncTrouble[] = ['full', 'tooLarge', 'damaged'];

/** Syncs without waiting for the next turn, and gives whether this device then had the hub's latest. */
export async function syncNow(): Promise<boolean> {
  const syncer = syncStatus().at === 'on' ? openFollower().syncer : undefined;
  if (!syncer || syncer.isLineDown) return false;
  const answered = syncer.sync().then(() => true);
  if (!(await within(PATIENCE_MS, answered))) return false;
  const status = syncStatus();
  return status.at === 'on' && (!status.trouble || STILL_FETCHING.includes(status.trouble));
}
