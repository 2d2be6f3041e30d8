import { syncStatus, type SyncedDevice } from '../../remote/sync/status';
import { syncNow } from '../../remote/sync/syncNow';

/** An open device syncs every twenty seconds, and the hub notes that every ten. */
const LATELY_MS = 60_000;

/** The other devices that may have had an import's clients since, and may hold work on them that has not come yet. */
export function unheardSince(importedAt: number, devices: readonly SyncedDevice[], now: number): SyncedDevice[] {
  return devices.filter(
    ({ isThis, syncedAt }) =>
      !isThis && (syncedAt === undefined || (syncedAt > importedAt - LATELY_MS && syncedAt < now - LATELY_MS)),
  );
}

function otherDevices(): SyncedDevice[] {
  const status = syncStatus();
  return status.at === 'on' ? status.devices.filter(({ isThis }) => !isThis) : [];
}

/** What an undo must wait for: the hub, or the devices with these names. */
export type Holdup = 'hub' | string[];

/** The hub is asked first, since another device may have synced, or sent work, since this one last heard. */
export async function holdupOfUndo(importedAt: number): Promise<Holdup | undefined> {
  if (otherDevices().length === 0) return undefined;
  if (!(await syncNow())) return 'hub';
  const names = unheardSince(importedAt, otherDevices(), Date.now()).map(({ name }) => name);
  return names.length > 0 ? names : undefined;
}
