import type { ReactNode } from 'react';
import { useHub } from '../../ui/hubInfo';
import { Loading } from '../../ui/Loading';
import { NoHub } from './Trouble';

/** No socket is opened to a static host. */
export function NeedsHub({ children }: { children: ReactNode }): ReactNode {
  const hub = useHub();
  if (!hub) return <Loading />;
  return hub === 'none' ? <NoHub /> : children;
}
