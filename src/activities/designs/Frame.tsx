import type { CSSProperties, PointerEvent, ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { classes } from '../../ui/classes';
import { isSecondPress } from '../../ui/input/secondPress';
import type { Grid } from '../boards/flatDesign';
import type { GridAt } from '../boards/flatPlaces';
import { useBoard } from '../runner/boardContext';
import styles from './Board.module.css';
import { framed, RIM } from './layout';
import { GridLines, Stripe } from './marks';
import { FRAME } from './teaching';
import type { Edge } from './views';

interface FrameProps {
  grid: Grid;
  at: GridAt;
  lined: boolean;
  striped?: Edge;
  label?: string;
  className?: string;
  /** Drawn in squares. */
  children?: ReactNode;
}

export function frameBox(grid: Grid, { left, top, side }: GridAt): CSSProperties {
  const [width, height] = framed(grid);
  return { left: left - RIM * side, top: top - RIM * side, width: width * side, height: height * side };
}

/** The card that shows the model, or the mat that the copy is built on. */
export function Frame({ grid, at, lined, striped, label, className, children }: FrameProps): ReactNode {
  const { columns, rows } = grid;
  const { input } = useSettings();
  const act = useBoard((board) => board.act);
  // It is no choice, and so no button. A touch that comes too soon is only told where to begin.
  const reminds = useBoard((board) => board.tooSoon?.includes(FRAME)) && input === 'touch';
  function remind({ currentTarget, clientX: x, clientY: y, timeStamp }: PointerEvent): void {
    if (!isSecondPress(currentTarget, { x, y }, timeStamp)) act({ kind: 'choose', id: FRAME }, 'touch');
  }
  const [width, height] = framed(grid);
  return (
    <svg
      className={classes(styles.frame, className)}
      style={frameBox(grid, at)}
      viewBox={`${-RIM} ${-RIM} ${width} ${height}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      onPointerDown={reminds ? remind : undefined}
    >
      <rect className={styles.depth} x={-RIM} y={0.06 - RIM} width={width} height={height} rx={0.24} />
      <rect className={styles.rim} x={-RIM} y={-RIM} width={width} height={height} rx={0.24} />
      <rect className={styles.ground} x={-0.02} y={-0.02} width={columns + 0.04} height={rows + 0.04} rx={0.12} />
      {lined && <GridLines grid={grid} className={styles.lines} />}
      {striped && <Stripe grid={grid} edge={striped} color="#c8372d" />}
      {children}
    </svg>
  );
}
