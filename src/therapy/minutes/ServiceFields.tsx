import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';

export function ServiceFields(_props: { session: Session; client: Client }): ReactNode {
  return null;
}
