import type { ReactNode } from 'react';
import { Arrow, PicturedTile } from '../../pictures/parts';
import { Flower } from './Flower';

export default function Picture(): ReactNode {
  return (
    <>
      <rect x="40" y="14" width="160" height="140" rx="14" fill="#5a3d28" />
      <path d="M12 152V26a10 10 0 0 1 20 0v126z" fill="#e5311f" stroke="var(--on-felt)" strokeWidth="2.5" />
      <path
        d="M19 42l7 7-7 7m0 22 7 7-7 7m0 22 7 7-7 7"
        fill="none"
        stroke="#fff"
        strokeWidth="3.5"
        strokeLinecap="round"
      />
      <PicturedTile halves={[5, 2]} x={82} y={42} side={33} />
      <PicturedTile halves={[3, 6]} x={158} y={42} side={33} />
      <Arrow d="M52 84H176" x={176} y={84} angle={0} />
      <PicturedTile halves={[1, 4]} x={82} y={122} side={33} />
      <PicturedTile halves={[3, 5]} x={158} y={122} side={33} />
      <Flower x={66} y={8} width={32} height={32} />
    </>
  );
}
