import type { ReactNode } from 'react';
import { Coop } from './Coop';
import { PieceShape, usePaint } from './PieceShape';

export default function Picture(): ReactNode {
  const paint = usePaint();
  return (
    <>
      {[3, 1].map((color, at) => (
        <g key={color} transform={`translate(${12 + 96 * at} 8) scale(0.9)`}>
          <Coop color={paint(color)} />
        </g>
      ))}
      <g transform="translate(105 130) scale(52)">
        <PieceShape piece={{ id: 'picture', colors: [3, 1], pips: [2, 4] }} />
      </g>
    </>
  );
}
