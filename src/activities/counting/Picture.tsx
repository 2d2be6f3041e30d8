import type { ReactNode } from 'react';
import { HAND } from '../../ui/art/hand';
import { INK, Numeral, PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <Numeral x={50} y={47} fontSize={28} fill="var(--on-felt)">
        1
      </Numeral>
      <Numeral x={83} y={47} fontSize={28} fill="var(--on-felt)">
        2
      </Numeral>
      <Numeral x={118} y={47} fontSize={42}>
        3
      </Numeral>
      <PicturedTile halves={[3, 0]} x={105} y={100} side={72} />
      <path
        d={HAND}
        transform="translate(90 82) rotate(-35) scale(1.6) translate(-18 -3)"
        fill="var(--accent)"
        stroke={INK}
        strokeWidth="1.5"
        strokeLinejoin="round"
      />
    </>
  );
}
