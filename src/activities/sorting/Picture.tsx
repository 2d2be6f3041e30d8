import type { ReactNode } from 'react';
import { HalfFace } from '../../ui/tile/HalfFace';
import { Arrow, INK, PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[3, 3]} x={76} y={33} side={36} angle={-8} />
      <Arrow d="M122 26q17 8 17 50" x={139} y={76} angle={90} />
      <PicturedTile halves={[1, 2]} x={38} y={97} side={32} angle={80} />
      <PicturedTile halves={[1, 4]} x={72} y={97} side={32} angle={98} />
      <PicturedTile halves={[3, 5]} x={170} y={97} side={32} angle={98} />
      <path
        d="M12 112h86l-8 42H20zM112 112h86l-8 42h-70z"
        fill="var(--wood)"
        stroke={INK}
        strokeWidth="2"
        strokeLinejoin="round"
      />
      <g transform="translate(55 133) scale(32)">
        <rect x="-0.5" y="-0.5" width="1" height="1" rx="0.14" fill="var(--tile-face)" />
        <HalfFace number={1} />
      </g>
      <g transform="translate(155 133) scale(32)">
        <rect x="-0.5" y="-0.5" width="1" height="1" rx="0.14" fill="var(--tile-face)" />
        <HalfFace number={3} />
      </g>
    </>
  );
}
