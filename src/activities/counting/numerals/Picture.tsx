import type { ReactNode } from 'react';
import { Numeral, PicturedTile } from '../../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[0, 3]} x={105} y={48} side={52} />
      {[2, 3, 4].map((number, at) => (
        <Numeral key={number} x={50 + 55 * at} y={144} fontSize={number === 3 ? 68 : 48}>
          {number}
        </Numeral>
      ))}
    </>
  );
}
