import type { ReactNode } from 'react';
import { Arrow, Floor, PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[5, 2]} x={83} y={116} side={34} angle={90} />
      <PicturedTile halves={[1, 6]} x={127} y={116} side={34} angle={90} />
      <PicturedTile halves={[3, 4]} x={105} y={63} side={34} />
      <PicturedTile halves={[2, 1]} x={111} y={26} side={32} angle={-6} />
      <Arrow d="M168 22v26" x={168} y={48} angle={90} />
      <Floor from={34} to={176} />
    </>
  );
}
