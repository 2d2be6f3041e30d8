import type { Random } from '../../tiles/random';
import { moved, type FlatDesign, type Grid, type Square } from '../boards/flatDesign';
import type { DesignDials } from './levels';

/** How the copy differs from the model. `right` and `left` are quarter turns. */
export type View = 'same' | 'mirrored' | 'upsideDown' | 'right' | 'left';

export function viewFor({ task }: DesignDials, random: Random): View {
  if (task === 'turned') return random.pick(['right', 'left'] as const);
  return task === 'memory' ? 'same' : task;
}

export const undoing = (view: View): View => (view === 'right' ? 'left' : view === 'left' ? 'right' : view);

export const onItsSide = ({ columns, rows }: Grid): Grid => ({ columns: rows, rows: columns });

export function viewed(design: FlatDesign, view: View): FlatDesign {
  const [lastColumn, lastRow] = [design.columns - 1, design.rows - 1];
  const moves: Record<View, (square: Square) => Square> = {
    same: (square) => square,
    mirrored: ([column, row]) => [lastColumn - column, row],
    upsideDown: ([column, row]) => [lastColumn - column, lastRow - row],
    right: ([column, row]) => [lastRow - row, column],
    left: ([column, row]) => [row, lastColumn - column],
  };
  return moved(design, view === 'right' || view === 'left' ? onItsSide(design) : design, moves[view]);
}

export type Edge = 'top' | 'right' | 'bottom' | 'left';

/** One edge of the model is striped, and so is the edge of the copy that it becomes. */
export const STRIPED: Record<View, { readonly model?: Edge; readonly copy?: Edge }> = {
  same: {},
  mirrored: { model: 'right', copy: 'left' },
  upsideDown: { model: 'top', copy: 'bottom' },
  right: { model: 'top', copy: 'right' },
  left: { model: 'top', copy: 'left' },
};
