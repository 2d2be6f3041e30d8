import type { ReactNode } from 'react';
import { Gap, PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[1, 3]} x={54} y={34} side={34} />
      <PicturedTile halves={[3, 4]} x={122} y={34} side={34} />
      <PicturedTile halves={[4, 2]} x={173} y={51} side={34} angle={90} />
      <PicturedTile halves={[5, 6]} x={88} y={102} side={34} />
      <PicturedTile halves={[6, 2]} x={156} y={102} side={34} />
      <Gap x={18} y={86} width={33} height={66} />
    </>
  );
}
