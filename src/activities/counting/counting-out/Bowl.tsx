import type { ReactNode } from 'react';
import { INK } from '../../../ui/art/Chicken';
import { PAINT } from '../../../ui/art/paints';
import type { Face, Pip } from '../../errands/faces';
import { PipShape } from '../../errands/PipCard';

/** Too many and too heaped to be taken for the number that is asked. */
const HEAP = [
  [0.02, -0.3],
  [-0.12, -0.2],
  [0.15, -0.18],
  [-0.25, -0.09],
  [0.27, -0.07],
  [0.01, -0.1],
  [-0.32, 0.04],
  [-0.12, 0.02],
  [0.12, 0.03],
  [0.32, 0.05],
] as const;

interface BowlProps extends Pick<Face, 'thing'> {
  /** What it is full of. */
  pip: Pip;
  empty?: boolean;
}

/** For use inside an `<svg>`: one unit wide, around the origin. */
export function Bowl({ pip, thing, empty }: BowlProps): ReactNode {
  return (
    <>
      {!empty &&
        HEAP.map(([x, y], at) => (
          <g key={at} transform={`translate(${x} ${y})`}>
            <PipShape pip={{ ...pip, r: 0.11 }} thing={thing} />
          </g>
        ))}
      <g stroke={INK} strokeWidth="0.028" strokeLinejoin="round" strokeLinecap="round">
        <path d="M-.44.1C-.42.32-.3.42-.18.44H.18C.3.42.42.32.44.1z" fill={PAINT.cream} />
        <rect x="-.48" y=".05" width=".96" height=".09" rx=".045" fill={PAINT.blue} />
        <path d="M-.085.29h.17M0 .205v.17" strokeWidth="0.05" />
      </g>
    </>
  );
}
