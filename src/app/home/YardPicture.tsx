import type { ReactNode } from 'react';
import { PicturedTile } from '../../activities/pictures/parts';
import { useSettings } from '../../settings/context';
import { Chicken } from '../../ui/art/Chicken';

const PICKETS = Array.from({ length: 41 }, (_, index) => `M${index * 38 - 555} 180v-78l13-14 13 14v78z`).join('');

/** A hen on a chicken foot. Sky and fence run far past the view box, to fill a card of any shape. */
export function YardPicture({ className }: { className?: string }): ReactNode {
  const { look, theme } = useSettings();
  const playful = look === 'playful';
  return (
    <svg className={className} viewBox={playful ? '40 0 356 364' : '40 130 356 234'} aria-hidden>
      {playful && theme === 'warm' && (
        <>
          <path d="M-600-600H1036V180H-600z" fill="var(--accent)" />
          <path d={`${PICKETS}M-600 130v-12H1036v12z`} fill="var(--accent-soft)" />
          <path d="M-600 175H0Q218 126 436 175h600v30H-600z" fill="var(--felt)" />
        </>
      )}
      <PicturedTile halves={[3, 3]} x={218} y={193} side={59} />
      <PicturedTile halves={[3, 2]} x={124} y={272} side={59} angle={140} />
      <PicturedTile halves={[3, 1]} x={312} y={272} side={59} angle={40} />
      <PicturedTile halves={[3, 4]} x={218} y={284} side={59} angle={90} />
      {playful && <Chicken x={128} y={6} width={168} height={168} />}
    </svg>
  );
}
