import type { ReactNode } from 'react';
import { FacingTile } from '../FacingTile';
import styles from '../scene.module.css';
import { Signal } from '../Signal';
import { RULE } from './layout';

const CASES = [
  { halves: [1, 3], signal: 'go', x: -RULE.width / 4 },
  { halves: [2, 2], signal: 'stop', x: RULE.width / 4 },
] as const;

/** The rule without words, in tile sides around (0, 0): an ordinary tile goes, and a double stops. */
export function RulePicture({ colored }: { colored: boolean }): ReactNode {
  return CASES.map(({ halves, signal, x }) => (
    <g key={signal} transform={`translate(${x} 0)`}>
      <rect className={styles.card} x={-1.88} y={-RULE.height / 2} width={3.76} height={RULE.height} rx={0.3} />
      <FacingTile halves={halves} x={-0.65} colored={colored} flat picture />
      <Signal kind={signal} x={1.1} y={0} size={1.15} />
    </g>
  ));
}
