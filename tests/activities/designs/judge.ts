import type { DesignState } from '../../../src/activities/designs/state';
import { tileOf } from '../../../src/tiles/tile';

/** A half on a square, and the id of its tile. */
export interface Seen {
  tile: string;
  number: number;
  column: number;
  row: number;
}

export const nameOf = ({ column, row }: Pick<Seen, 'column' | 'row'>): string => 'abcdef'[column] + (row + 1);

const idOf = (halves: readonly number[]): string => halves.toSorted().join('-');

/** The model as rows of halves, as it is seen. */
export function picture({ model }: Pick<DesignState, 'model'>) {
  const rows = Array.from({ length: model.rows }, () => Array(model.columns).fill(null));
  for (const { halves, squares } of model.tiles)
    squares.forEach(([column, row], at) => (rows[row][column] = { tile: idOf(halves), number: halves[at] }));
  return rows;
}

const mirror = (rows) => rows.map((row) => row.toReversed());
const quarterTurn = (rows) => mirror(rows[0].map((_, column) => rows.map((row) => row[column])));
const TURNS = { same: 0, right: 1, upsideDown: 2, left: 3 };

/** Where each half should lie, by turning the picture as one would a sheet of paper. */
export function halvesWanted(state: Pick<DesignState, 'model' | 'view'>): Seen[] {
  let rows = picture(state);
  if (state.view === 'mirrored') rows = mirror(rows);
  else for (let turns = TURNS[state.view]; turns > 0; turns--) rows = quarterTurn(rows);
  return rows.flatMap((halves, row) => halves.flatMap((half, column) => (half ? { ...half, column, row } : [])));
}

export default function judge(state: DesignState): string[] {
  const { studying, held, pivot, tray, laid, dials } = state;
  if (studying) return ['ready'];
  const wanted = halvesWanted(state);
  if (!held) return tray.map(idOf).filter((id) => !laid.includes(id) && wanted.some(({ tile }) => tile === id));
  const own = wanted.filter(({ tile }) => tile === idOf(held));
  if (!pivot) return [...(dials.guide === 'outlines' ? own.slice(0, 1) : own).map(nameOf), idOf(held)];
  const down = own.find(({ column, row }) => column === pivot[0] && row === pivot[1])!;
  return down.number === held[0] ? own.filter((half) => half !== down).map(nameOf) : ['turn'];
}

export function tilesOn({ tray, laid }: DesignState) {
  const ids = [...laid, ...tray.map(idOf).filter((id) => !laid.includes(id))];
  return ids.map((id) => tileOf(...(id.split('-').map(Number) as [number, number])));
}

/**
 * The bits that laying one tile takes. Choosing how it lies takes log2 of the ways that it could. Those bits count
 * again for each thing that is done in the head: half for supplying a missing grid, half for each axis that changes,
 * and once for each tile that is remembered.
 */
export function difficulty({ model, view, tray, laid, dials }: DesignState): number {
  const { columns, rows, tiles } = model;
  const places = dials.guide === 'outlines' ? tiles.length : columns * (rows - 1) + rows * (columns - 1);
  const bits = Math.log2(places * (dials.turning ? 2 : 1));
  const axes = view === 'same' ? 0 : view === 'mirrored' ? 1 : 2;
  const remembered = dials.task === 'memory' ? tiles.length - laid.length : 0;
  return Math.log2(tray.length) + bits * (1 + (dials.guide === 'none' ? 0.5 : 0) + axes / 2 + remembered);
}
