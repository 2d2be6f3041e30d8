import type { ReactNode } from 'react';
import { Numeral, PicturedTile } from '../../pictures/parts';

/** Two halves that join in one total. */
export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[2, 3]} x={105} y={54} side={70} />
      <path d="M70 102 88 126M140 102 122 126" stroke="var(--on-felt)" strokeWidth={5} strokeLinecap="round" />
      <Numeral x={105} y={156} fontSize={48}>
        5
      </Numeral>
    </>
  );
}
