import type { ReactNode } from 'react';
import { classes } from '../../../../ui/classes';
import styles from '../scene.module.css';
import type { HalfRule } from './halfRules';
import { RuleSign } from './RuleSign';

const PIVOT_Y = 0.62;
const TILT = 11;

interface SeesawProps {
  rules: readonly [HalfRule, HalfRule];
  /** The rule whose turn it is, which is up and lit. Without one the seesaw is level, and tells nothing. */
  up: HalfRule | undefined;
  /** From the pivot to each sign, in tile sides. */
  arm: number;
}

/** A seesaw with a rule on each end, in tile sides around the tile that stands before it. */
export function Seesaw({ rules, up, arm }: SeesawProps): ReactNode {
  const tilt = up === undefined ? 0 : (up === rules[0] ? TILT : -TILT) * Math.min(1, 1.7 / arm);
  return (
    <g transform={`translate(0 ${PIVOT_Y})`}>
      <path className={styles.darkWood} d="M-.95.58-.4-.1h.8l.55.68z" />
      <g className={styles.moving} style={{ transform: `rotate(${tilt}deg)` }}>
        <rect className={styles.wood} x={-arm - 0.6} y={-0.08} width={2 * arm + 1.2} height={0.16} rx={0.08} />
        {rules.map((rule, end) => (
          <g key={rule} transform={`translate(${end === 0 ? -arm : arm} -0.63) scale(1.1)`}>
            <g className={styles.moving} opacity={up === undefined || up === rule ? 1 : 0.35}>
              <rect
                className={classes(styles.card, up === rule && styles.lit)}
                x={-0.5}
                y={-0.5}
                width={1}
                height={1}
                rx={0.14}
              />
              <RuleSign rule={rule} />
            </g>
          </g>
        ))}
      </g>
    </g>
  );
}
