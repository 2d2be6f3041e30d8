import type { ComponentType, ReactNode } from 'react';

// `ActivityPicture` holds the ladders' pictures too, which Home never shows and its script has no room for.
const PICTURES = import.meta.glob<ComponentType>('../../activities/*/Picture.tsx', { eager: true, import: 'default' });

export function CardPicture({ id }: { id: string }): ReactNode {
  const Picture = PICTURES[`../../activities/${id}/Picture.tsx`];
  return (
    <svg viewBox="0 0 210 168" aria-hidden>
      {Picture && <Picture />}
    </svg>
  );
}
