import type { ReactNode } from 'react';
import { classes } from '../../../ui/classes';
import { DominoShape } from '../../../ui/tile/Domino';
import type { Area } from '../../boards/arrange';
import styles from './Board.module.css';
import { Engine, RAIL, Wagon } from './Cars';
import { doubleOf } from './deal';
import { stagePlace } from './layout';
import type { SpanState } from './rules';

const LAMP_GAP = 0.3;
/** Far enough to reach the edge of any felt. */
const FAR = 30;

/** One of two hills, between which each wagon stops. */
function Hill({ side }: { side: -1 | 1 }): ReactNode {
  return (
    <g transform={`scale(${side} 1)`}>
      <path d="M2.3-.4V-1.1" className={styles.trunk} />
      <circle cx={2.3} cy={-1.02} r={0.22} className={styles.tree} />
      <path d={`M1.3 1.1V-.1C1.3-.6 1.7-.72 2.1-.72S3-.6 3.6-.2 5 .3 ${FAR} .3V1.1z`} className={styles.hill} />
      <path d="M1.24 1.06V-.3Q1.24-.66 1.5-.66V1.06z" className={styles.wood} />
    </g>
  );
}

/** The tiles go by one at a time, all in one place. A lamp for each tells how many are still to come. */
export function Showing({ state, felt, toy }: { state: SpanState; felt: Area; toy: boolean }): ReactNode {
  const { stage, at, sequence, dials } = state;
  const { x, y, side } = stagePlace(felt);
  const waiting = stage === 'ready' || stage === 'starting';
  return (
    <svg className={styles.scene} aria-hidden>
      <g transform={`translate(${x} ${y}) scale(${side})`}>
        {sequence.map((_, lamp) => (
          <circle
            key={lamp}
            cx={(lamp - (sequence.length - 1) / 2) * LAMP_GAP}
            cy={-1.02}
            r={0.1}
            className={classes(styles.lamp, !waiting && lamp <= at && styles.lit)}
          />
        ))}
        {waiting && toy ? (
          <g className={classes(stage === 'starting' && styles.leaving)}>
            <Engine steaming={stage === 'starting'} />
          </g>
        ) : (
          <g key={at} className={classes(toy && styles.arriving)}>
            <Wagon at={at} wheeled={toy} />
            <DominoShape
              tile={stage === 'shown' ? doubleOf(sequence[at] as number) : undefined}
              colored={dials.colored}
            />
          </g>
        )}
        {toy && (
          <g className={styles.toy}>
            <Hill side={-1} />
            <Hill side={1} />
            <rect x={-FAR} y={RAIL} width={2 * FAR} height={FAR} className={styles.meadow} />
            <rect x={-FAR} y={RAIL} width={2 * FAR} height={0.1} className={styles.wood} />
          </g>
        )}
      </g>
    </svg>
  );
}
