import { useSyncExternalStore } from 'react';
import { onSyncStatus, syncStatus } from '../../../remote/sync/status';
import { clients } from '../../../storage/shelves';
import { useStored } from '../../../storage/useStored';
import { addressForOthers, knownHub } from '../../../ui/hubInfo';
import { isLocalAddress, thisAddress } from '../links/publicAddress';

export type Returning = 'byItself' | 'sample' | 'noHub' | 'notSynced' | 'elsewhere' | 'localHub';

const folderOf = (address: string): string => new URL('.', address).href;

/** Whether results from a link to `address` will come back by themselves, or else why not. Undefined until it is known. */
export function useReturning(clientId: string, address: string): Returning | undefined {
  const sync = useSyncExternalStore(onSyncStatus, () => syncStatus().at);
  const client = useStored(() => clients.get(clientId), [clientId]);
  if (!knownHub()) return 'noHub';
  if (client === undefined || sync === 'starting') return undefined;
  if (client?.sample) return 'sample';
  if (sync !== 'on') return 'notSynced';
  if ([addressForOthers(), thisAddress()].map(folderOf).includes(folderOf(address))) return 'byItself';
  return isLocalAddress(addressForOthers()) ? 'localHub' : 'elsewhere';
}
