import type { SyncedDevice } from '../../remote/sync/status';

/** An open device syncs every twenty seconds, and the hub notes that every ten. */
const LATELY_MS = 60_000;

/** The other devices that may have had an import's clients since, and may hold work on them that has not come yet. */
export function unheardSince(importedAt: number, devices: readonly SyncedDevice[], now: number): SyncedDevice[] {
  return devices.filter(
    ({ isThis, syncedAt }) =>
      !isThis && (syncedAt === undefined || (syncedAt > importedAt - LATELY_MS && syncedAt < now - LATELY_MS)),
  );
}
