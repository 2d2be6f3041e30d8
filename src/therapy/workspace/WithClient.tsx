import { Fragment, type ReactNode } from 'react';
import { useParams } from 'wouter';
import type { Client } from '../../storage/records/client';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Missing } from './Missing';

/** Reads the client that the address names. Nothing typed for one client is left over for the next. */
export function WithClient({ children }: { children(client: Client): ReactNode }): ReactNode {
  const { clientId = '' } = useParams();
  const client = useStored(() => clients.get(clientId), [clientId]);
  if (client === undefined) return null;
  return client ? <Fragment key={client.id}>{children(client)}</Fragment> : <Missing />;
}
