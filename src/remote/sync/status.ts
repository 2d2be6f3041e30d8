import { newListeners } from '../../storage/listeners';

export type SyncTrouble =
  /** The hub does not answer. */
  | 'offline'
  /** The hub has lost the caseload, and takes it again only from its own machine or with an invitation. */
  | 'needsInvitation'
  /** The hub does not know this device or its keys. A device that knows it mends that as it syncs, and so does the code. */
  | 'stranger'
  /** The caseload has reached the hub's limit, or one record is larger than an entry can be. */
  | 'full'
  | 'tooLarge'
  /** The hub, or another device, runs a later version. */
  | 'update'
  /** An entry did not open. Any device that has the record sends it again when it next reads the log from the start. */
  | 'damaged'
  /** This device's own database failed. */
  | 'storage';

export interface SyncedDevice {
  id: string;
  name: string;
  isThis: boolean;
  /** Both are in milliseconds since 1970. The hub is asked for `syncedAt`, so offline there is none. */
  addedAt: number;
  syncedAt?: number;
}

export interface Syncing {
  at: 'on';
  /** How many records have changes that the hub does not have yet. */
  waiting: number;
  /** The device has yet to reach the end of the hub's log, since it was unlocked or fell far behind. */
  receiving: boolean;
  /** A change to the devices, or to the recovery code, has yet to reach the hub. */
  devicesWaiting: boolean;
  trouble?: SyncTrouble;
  devices: SyncedDevice[];
}

/**
 * `none`: there is no open caseload, or no hub. `starting`: that is not known yet, or sync is turning itself on.
 * `removed`: another device removed this one, or erased the caseload from the hub. Its records are still here.
 */
export type SyncStatus = { at: 'none' | 'starting' } | { at: 'off' | 'removed'; needsCode: boolean } | Syncing;

let status: SyncStatus = { at: 'none' };
const listeners = newListeners();

export const syncStatus = (): SyncStatus => status;

export const onSyncStatus = listeners.add;

export function setSyncStatus(next: SyncStatus): void {
  if (JSON.stringify(next) === JSON.stringify(status)) return;
  status = next;
  listeners.tell();
}
