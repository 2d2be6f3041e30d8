import type { ReactNode } from 'react';
import { Gap, PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <rect x={38} y={17} width={134} height={134} rx={14} fill="#5a3d22" stroke="var(--wood)" strokeWidth={7} />
      <PicturedTile halves={[1, 3]} x={86} y={44} side={38} />
      <PicturedTile halves={[2, 5]} x={143} y={63} side={38} angle={90} />
      <PicturedTile halves={[4, 6]} x={67} y={101} side={38} angle={90} />
      <Gap x={89} y={104} width={72} height={35} fill="none" />
    </>
  );
}
