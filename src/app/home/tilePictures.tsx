import type { ReactNode } from 'react';
import { PicturedTile } from '../../activities/pictures/parts';

/** A chicken foot. */
export function GamePicture(): ReactNode {
  return (
    <svg viewBox="40 142 356 224" aria-hidden>
      <PicturedTile halves={[3, 3]} x={218} y={193} side={59} />
      <PicturedTile halves={[3, 2]} x={124} y={272} side={59} angle={140} />
      <PicturedTile halves={[3, 1]} x={312} y={272} side={59} angle={40} />
      <PicturedTile halves={[3, 4]} x={218} y={284} side={59} angle={90} />
    </svg>
  );
}

/** Tiles that climb like steps, for the path in the plain look. */
export function PathPicture(): ReactNode {
  return (
    <svg viewBox="0 0 200 160" aria-hidden>
      <PicturedTile halves={[0, 1]} x={56} y={122} side={36} />
      <PicturedTile halves={[2, 3]} x={100} y={80} side={36} />
      <PicturedTile halves={[4, 5]} x={144} y={38} side={36} />
    </svg>
  );
}
