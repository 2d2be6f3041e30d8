import type { ReactNode } from 'react';
import { INK, Numeral, PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[2, 3]} x={150} y={38} side={35} angle={10} />
      <PicturedTile halves={[1, 5]} x={122} y={116} side={50} angle={-6} />
      <circle cx="147" cy="114" r="36" fill="none" stroke="var(--accent)" strokeWidth="6" />
      <path d="M26 18h50q10 0 10 10v46q0 10-10 10H68l4 16-20-16H26q-10 0-10-10V28q0-10 10-10z" fill="var(--accent)" />
      <Numeral x={51} y={71} fontSize={56} fill={INK}>
        5
      </Numeral>
    </>
  );
}
