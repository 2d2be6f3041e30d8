import type { ReactNode } from 'react';
import { span } from '../../../boards/counts';
import styles from '../scene.module.css';

// These are drawn in tile sides, around the middle of the tile that the wagon carries.

const RAIL_TOP = 1.1;
const SLEEPER_PITCH = 0.55;

/** A rail that reaches this far to either side. */
export function Rail({ reach }: { reach: number }): ReactNode {
  const sleepers = Math.floor(reach / SLEEPER_PITCH);
  return (
    <>
      {span(-sleepers, sleepers).map((at) => (
        <rect
          key={at}
          className={styles.darkWood}
          x={at * SLEEPER_PITCH - 0.13}
          y={RAIL_TOP + 0.04}
          width={0.26}
          height={0.14}
          rx={0.03}
        />
      ))}
      <rect className={styles.wood} x={-reach} y={RAIL_TOP} width={2 * reach} height={0.08} />
    </>
  );
}

export function Flatcar(): ReactNode {
  return (
    <>
      <path className={styles.darkWood} d="M-1.3.66h2.6v.08h-2.6z" />
      <path className={styles.wood} d="M-1.18.3h.12v.27h2.12V.3h.12v.44q0 .08-.08.08h-2.2q-.08 0-.08-.08z" />
      {[-0.68, 0.68].map((x) => (
        <g key={x}>
          <circle className={styles.darkWood} cx={x} cy={RAIL_TOP - 0.23} r={0.23} />
          <circle className={styles.wood} cx={x} cy={RAIL_TOP - 0.23} r={0.09} />
        </g>
      ))}
    </>
  );
}

export function SignalPost({ x }: { x: number }): ReactNode {
  return <rect className={styles.darkWood} x={x - 0.04} y={0} width={0.08} height={RAIL_TOP} />;
}
