import type { ReactNode } from 'react';
import { Chicken } from '../../../ui/art/Chicken';
import { SHOULDER, type Bar } from './bars';
import styles from './Cover.module.css';

const EDGE = 0.022;
const ORANGE_HEN = 2;

/** She sits behind the tile. */
export function Hen({ facing }: { facing: number }): ReactNode {
  return (
    <g transform={`scale(${facing} 1)`}>
      <Chicken hen={ORANGE_HEN} x={-0.42} y={-1.66} width={1.55} height={1.55} />
    </g>
  );
}

const lineOf = ({ from, to }: Bar): string => `M${from.join(' ')}L${to.join(' ')}`;

/** Bars with one edge round them all. The edge lies inside them, so that they hide no more than they should. */
function Outlined({ bars, className }: { bars: readonly Bar[]; className: string | undefined }): ReactNode {
  const [d, width] = [bars.map(lineOf).join(''), 2 * (bars[0]?.radius ?? 0)];
  return (
    <>
      <path className={styles.edge} d={d} strokeWidth={width} />
      <path className={className} d={d} strokeWidth={width - 2 * EDGE} />
    </>
  );
}

/** The short feather that lies over the root of a long one, and within it. */
function covertOf({ from, to, radius }: Bar): Bar {
  const partWay = (axis: 0 | 1): number => from[axis] + 0.3 * (to[axis] - from[axis]);
  return { from, to: [partWay(0), partWay(1)], radius };
}

/** A wing, or without its feathers a plain shape that hides just the same. */
export function Wing(props: { bars: readonly Bar[]; facing: number; feathered: boolean }): ReactNode {
  const { bars, facing, feathered } = props;
  return (
    <g className={styles.wing} style={{ transformOrigin: `${facing * SHOULDER[0]}px ${SHOULDER[1]}px` }}>
      {feathered ? (
        <>
          {[...bars].reverse().map((bar, at) => (
            <Outlined key={at} bars={[bar]} className={styles.feather} />
          ))}
          <Outlined bars={bars.map(covertOf)} className={styles.covert} />
        </>
      ) : (
        <Outlined bars={bars} className={styles.shape} />
      )}
    </g>
  );
}
