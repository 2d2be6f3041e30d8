import type { ReactNode } from 'react';
import { Gap, Numeral, PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[1, 1]} x={34} y={103} side={40} angle={90} />
      <PicturedTile halves={[2, 2]} x={81} y={89} side={40} angle={90} />
      <PicturedTile halves={[3, 3]} x={128} y={75} side={40} angle={90} />
      <Gap x={156} y={24} width={38} height={76} />
      <Numeral x={175} y={75} fontSize={38}>
        ?
      </Numeral>
    </>
  );
}
