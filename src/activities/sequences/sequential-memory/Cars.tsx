import type { ReactNode } from 'react';
import { Chicken } from '../../../ui/art/Chicken';
import styles from './Board.module.css';

// The toy train, for use inside an `<svg>`. Each car is drawn in short sides, around the center of its tile.

/** How far below a tile's center the rail is. */
export const RAIL = 1.02;

const PAINTS = ['#c8553d', '#5f9bc4', '#e9a13b', '#8f6bb0'];

function Wheel({ x, radius = 0.19 }: { x: number; radius?: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${RAIL - radius})`}>
      <circle r={radius} className={styles.wood} />
      <circle r={radius * 0.3} className={styles.iron} />
    </g>
  );
}

/** Without `wheeled`, it is a plain wooden rest. */
export function Wagon({ at, wheeled }: { at: number; wheeled: boolean }): ReactNode {
  if (!wheeled) return <rect x={-1.08} y={0.6} width={2.16} height={0.12} rx={0.05} className={styles.rest} />;
  return (
    <g className={styles.toy}>
      <path d="M-1.36.7H-1" className={styles.coupling} />
      <rect x={-1.08} y={0.58} width={2.16} height={0.22} rx={0.07} fill={PAINTS[(at + 1) % PAINTS.length]} />
      <Wheel x={-0.62} />
      <Wheel x={0.62} />
    </g>
  );
}

/** It faces left, so that its wagons follow in reading order. */
export function Engine({ steaming }: { steaming?: boolean }): ReactNode {
  return (
    <g className={styles.toy}>
      {steaming && (
        <g className={styles.steam}>
          <circle cx={-0.6} cy={-0.5} r={0.1} />
          <circle cx={-0.38} cy={-0.6} r={0.13} />
          <circle cx={-0.1} cy={-0.62} r={0.1} />
        </g>
      )}
      <path d="M-.72.1-.8-.36H-.42L-.5.1z" className={styles.wood} />
      <rect x={-1} y={0.02} width={1.3} height={0.62} rx={0.26} fill={PAINTS[0]} />
      <path d="M-.3.02V.6M-.05.02V.6" className={styles.band} />
      <g transform="scale(-1 1)">
        <Chicken x={-1.14} y={-0.66} width={1.05} height={1.05} />
      </g>
      <rect x={0.14} y={0.1} width={0.92} height={0.56} rx={0.07} fill={PAINTS[1]} />
      <path d="M-1 .58H1.08V.8H-1.16z" className={styles.wood} />
      <Wheel x={-0.68} />
      <Wheel x={-0.2} />
      <Wheel x={0.6} radius={0.3} />
    </g>
  );
}
