import type { ReactNode } from 'react';
import { PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[3, 6]} x={44} y={38} side={31} angle={-18} />
      <PicturedTile halves={[7, 3]} x={178} y={48} side={29} angle={72} />
      <PicturedTile halves={[4, 5]} x={38} y={120} side={31} angle={62} />
      <path d="M148 122l28 28" stroke="var(--accent)" strokeWidth="14" strokeLinecap="round" />
      <circle cx="110" cy="84" r="50" fill="#3f7a65" stroke="var(--accent)" strokeWidth="9" />
      <PicturedTile halves={[1, 2]} x={110} y={82} side={38} angle={-16} />
    </>
  );
}
