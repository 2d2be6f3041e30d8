import type { ReactNode } from 'react';
import { Arrow, Gap, PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <Gap x={79} y={32} width={52} height={104} />
      <PicturedTile halves={[2, 3]} x={105} y={82} side={52} angle={-28} />
      <Arrow d="M35 70q2-24 21-40" x={56} y={30} angle={-42} />
      <Arrow d="M175 98q-2 24-21 40" x={154} y={138} angle={138} />
    </>
  );
}
