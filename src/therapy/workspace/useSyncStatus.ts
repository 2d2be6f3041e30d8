import { useSyncExternalStore } from 'react';
import { onSyncStatus, syncStatus, type Syncing, type SyncStatus } from '../../remote/sync/status';

export const useSyncStatus = (): SyncStatus => useSyncExternalStore(onSyncStatus, syncStatus);

/** `undefined` unless the open caseload syncs. */
export function useSyncing(): Syncing | undefined {
  const status = useSyncStatus();
  return status.at === 'on' ? status : undefined;
}

/** Whether a hub keeps the open caseload. One that is only out of reach for now still does. */
export const isKeptOnHub = (status: SyncStatus): boolean =>
  status.at === 'on' && (status.trouble === undefined || status.trouble === 'offline');
