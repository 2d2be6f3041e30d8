import type { ReactNode } from 'react';
import styles from './parts.module.css';
import { cellsOf, centerOf, HALVES, type Face, type HalfIndex } from './patterns';

const MARGIN = 0.165;

function boxAround(half: HalfIndex, cells: readonly number[]): Record<'x' | 'y' | 'width' | 'height', number> {
  const centers = cells.map((cell) => centerOf(half, cell));
  const [xs, ys] = [centers.map(([x]) => x), centers.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}

/** Marks where two tiles differ, with one box in each such half. A ring round each cell would look like another pip. */
export function Differences({ cells }: { cells: Face | undefined }): ReactNode {
  if (!cells) return null;
  return (
    <g className={styles.differences} data-differences="">
      {HALVES.filter((half) => cells[half] !== 0).map((half) => {
        const box = <rect {...boxAround(half, cellsOf(cells[half]))} rx={0.09} />;
        return (
          <g key={half}>
            {box}
            <g className={styles.core}>{box}</g>
          </g>
        );
      })}
    </g>
  );
}
