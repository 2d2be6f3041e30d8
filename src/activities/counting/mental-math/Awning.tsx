import type { ReactNode } from 'react';
import { FEATHERS } from '../../../ui/art/Chicken';
import { INK } from '../../pictures/parts';

const RED = FEATHERS[7];

/** Stripes that each end in a scallop. */
export function Awning({ x, y, width, height }: Record<'x' | 'y' | 'width' | 'height', number>): ReactNode {
  const stripes = 2 * Math.round(width / height / 2) + 1;
  const stripe = width / stripes;
  const scallop = height * 0.42;
  return (
    <g transform={`translate(${x} ${y})`} stroke={INK} strokeWidth={2} strokeLinejoin="round">
      {Array.from({ length: stripes }, (_, at) => (
        <path
          key={at}
          d={`M${at * stripe} 0v${height - scallop}a${stripe / 2} ${scallop} 0 0 0 ${stripe} 0V0z`}
          fill={at % 2 === 0 ? RED : 'var(--tile-face)'}
        />
      ))}
      <rect x={-4} y={-2} width={width + 8} height={height * 0.22} rx={height * 0.11} fill="var(--wood)" />
    </g>
  );
}
