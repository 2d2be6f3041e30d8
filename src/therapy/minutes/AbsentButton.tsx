import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';

export function AbsentButton(_props: { client: Client; day: string }): ReactNode {
  return null;
}
