import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';

export function ClientMinutes(_props: { client: Client; sessions: readonly Session[] }): ReactNode {
  return null;
}
