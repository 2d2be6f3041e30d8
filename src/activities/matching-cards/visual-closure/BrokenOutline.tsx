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
      <rect className={styles.slate} x={-1.26} y={-0.74} width={2.52} height={1.48} rx={0.1} />
      <g className={styles.chalk} style={{ stroke: brightPips === 'off' ? undefined : brightValue(brightPips) }}>
        <path d={EDGE} pathLength={11} strokeDasharray={dashes} />
        <path d="M0 -.39V.39" pathLength={2} strokeDasharray={dashes} />
        <path d={pieces.join('')} data-arcs="" />
      </g>
    </>
  );
}
