import type { SyncStatus } from '../../remote/sync/status';

export interface Mark {
  says: 'synced' | 'syncing' | 'waiting' | 'offline' | 'off' | 'removed' | 'needsCode' | 'trouble';
  /** How many records wait. */
  count?: number;
  /** It will not mend by itself. */
  needsHer?: boolean;
}

/** The few words that stand for a status. On the hub's own machine sync should be on, so a missing code is a trouble. */
export function markOf(status: SyncStatus, ownMachine = false): Mark | undefined {
  if (status.at === 'removed') return { says: 'removed', needsHer: true };
  if (status.at === 'off')
    return status.needsCode && ownMachine ? { says: 'needsCode', needsHer: true } : { says: 'off' };
  if (status.at !== 'on') return undefined;
  const { trouble, waiting, receiving, devicesWaiting } = status;
  if (trouble && trouble !== 'offline') return { says: 'trouble', needsHer: true };
  if (receiving) return { says: 'syncing' };
  if (waiting > 0) return { says: 'waiting', count: waiting };
  if (trouble) return { says: 'offline' };
  return { says: devicesWaiting ? 'syncing' : 'synced' };
}
