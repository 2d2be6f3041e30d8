import type { ReactNode } from 'react';
import type { Bar } from './bars';
import styles from './Cover.module.css';

/** The rails pass over and under the tile, so that only the slats hide it. */
const RAILS = [-0.72, 0.64];

function picketOf({ from: [topX, top], to: [footX, foot], radius }: Bar): string {
  const point = `${topX - radius} ${top}L${topX} ${top - 0.06 - radius}L${topX + radius} ${top}`;
  return `M${point}L${footX + radius} ${foot + 0.1}H${footX - radius}z`;
}

export function Fence({ bars }: { bars: readonly Bar[] }): ReactNode {
  const middle = bars.reduce((sum, { from, to }) => sum + from[0] + to[0], 0) / (2 * bars.length);
  return (
    <g className={styles.fence}>
      {RAILS.map((y) => (
        <rect key={y} className={styles.rail} x={middle - 1.42} y={y} width={2.84} height={0.12} rx={0.03} />
      ))}
      <path d={bars.map(picketOf).join('')} />
    </g>
  );
}
