import type { ReactNode } from 'react';
import { pipPath } from '../../../ui/tile/pipShapes';
import { INK, PicturedTile } from '../../pictures/parts';
import { outlinePath } from './strokes';

const SIDE = 36;
/** In short sides: the center and the turn of each empty outline, and the center of each loose pip. */
const OUTLINES = [
  [1.6, 1.25, -20],
  [2.3, 1.65, 50],
  [4.3, 1.3, 22],
  [4.6, 2.6, 80],
  [1.3, 3, 65],
  [2.2, 3.45, -12],
  [4.1, 3.5, -25],
] as const;
const PIPS = [
  [1, 1.45],
  [1.5, 1.1],
  [3.05, 0.8],
  [3.9, 1.15],
  [4.7, 1.45],
  [5.1, 0.75],
  [0.7, 2.1],
  [4.75, 2.3],
  [1.2, 2.8],
  [0.75, 3.8],
  [2.3, 3.6],
  [3.9, 3.65],
  [5.1, 3.9],
] as const;

export default function Picture(): ReactNode {
  return (
    <>
      <rect x="12" y="12" width="186" height="144" rx="14" fill="#fffbec" />
      <g transform={`scale(${SIDE})`}>
        <path
          d={OUTLINES.map(([x, y, angle]) => outlinePath({ x, y, angle })).join('')}
          fill="none"
          stroke={INK}
          strokeWidth="0.05"
        />
        <path d={PIPS.map(([x, y]) => pipPath(x, y, 0.12)).join('')} fill={INK} />
      </g>
      <rect x="53" y="54" width="104" height="60" rx="13" fill="var(--accent)" transform="rotate(-14 105 84)" />
      <PicturedTile halves={[3, 5]} x={105} y={82} side={45} angle={-14} />
    </>
  );
}
