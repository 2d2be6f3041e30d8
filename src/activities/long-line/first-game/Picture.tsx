import type { ReactNode } from 'react';
import { PicturedTile } from '../../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[2, 5]} x={50} y={84} side={32} />
      <PicturedTile halves={[5, 5]} x={99} y={84} side={32} angle={90} />
      <PicturedTile halves={[5, 1]} x={152} y={38} side={32} angle={-24} />
      <PicturedTile halves={[5, 3]} x={149} y={84} side={32} />
      <PicturedTile halves={[5, 6]} x={152} y={130} side={32} angle={24} />
    </>
  );
}
