import type { ComponentType, ReactNode } from 'react';
import { folderOf } from '../ids';

const PICTURES = import.meta.glob<ComponentType>('../**/Picture.tsx', { eager: true, import: 'default' });

/** What an activity is chosen by, for those who do not read. The picture needs felt behind it. */
export function ActivityPicture({ id, className }: { id: string; className?: string }): ReactNode {
  const Picture = PICTURES[`../${folderOf(id)}/Picture.tsx`];
  return (
    <svg className={className} viewBox="0 0 210 168" aria-hidden>
      {Picture && <Picture />}
    </svg>
  );
}
