import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { brightValue } from '../../../ui/theme/bright';
import { cellsOf, centerOf, HALVES, type Face } from '../model-and-choices/patterns';
import { arcsPath, type Cover } from './cover';
import styles from './Cover.module.css';

type BrokenOutlineProps = Extract<Cover, { kind: 'outline' }> & { model: Face };

const EDGE = 'M-.85 -.49H.85q.14 0 .14 .14V.35q0 .14-.14 .14H-.85q-.14 0-.14-.14V-.35q0-.14 .14-.14z';

/** A tile in chalk on a slate, with the same share of every line rubbed out. */
export function BrokenOutline({ model, arcs, share }: BrokenOutlineProps): ReactNode {
  const { brightPips } = useSettings();
  const pieces = HALVES.flatMap((half) =>
    cellsOf(model[half]).map((cell) => arcsPath(centerOf(half, cell), arcs[half]?.[cell] ?? [])),
  );
  const dashes = `${1 - share} ${share}`;
  return (
    <>
      <path className={styles.easel} d="M-.8 .7-.92 1.1M.8 .7.92 1.1" />
      <rect className={styles.slate} x={-1.17} y={-0.67} width={2.34} height={1.34} rx={0.1} />
      <g className={styles.chalk} style={{ stroke: brightPips === 'off' ? undefined : brightValue(brightPips) }}>
        <g className={styles.tileLines} strokeDasharray={dashes}>
          <path d={EDGE} pathLength={24} />
          <path d="M0 -.39V.39" pathLength={4 - share} />
        </g>
        <path d={pieces.join('')} data-arcs="" />
      </g>
    </>
  );
}
