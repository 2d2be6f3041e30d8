import type { ReactNode } from 'react';
import { Floor, Numeral, PicturedTile } from '../../pictures/parts';
import { Engine, Wagon } from './Cars';

const SIDE = 40;
const [LEFT, RIGHT] = [57, 153];

export default function Picture(): ReactNode {
  return (
    <>
      {[1, 2, 3].map((number) => (
        <g key={number}>
          <PicturedTile
            halves={number < 3 ? [4 - number, 4 - number] : undefined}
            x={66 * number - 27}
            y={54}
            side={28}
          />
          <Numeral x={66 * number - 27} y={31} fontSize={24}>
            {number}
          </Numeral>
        </g>
      ))}
      <Floor from={10} to={200} />
      <g transform={`translate(${RIGHT} 111) scale(${SIDE})`}>
        <Wagon at={0} wheeled />
      </g>
      <PicturedTile halves={[3, 3]} x={RIGHT} y={111} side={SIDE} />
      <g transform={`translate(${LEFT} 111) scale(${SIDE})`}>
        <Engine />
      </g>
    </>
  );
}
