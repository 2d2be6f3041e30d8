import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';

export function PaperScreen(_props: { client?: Client }): ReactNode {
  return null;
}
