import type { ReactNode } from 'react';
import { PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile x={60} y={33} side={38} />
      <PicturedTile halves={[3, 1]} x={150} y={33} side={38} angle={-4} />
      <PicturedTile x={60} y={82} side={38} />
      <PicturedTile x={150} y={82} side={38} />
      <PicturedTile halves={[3, 1]} x={60} y={131} side={38} angle={4} />
      <PicturedTile x={150} y={131} side={38} />
    </>
  );
}
