import { pipSpots, type PipSpot } from '../../../tiles/pips';
import { span } from '../../boards/counts';

/** Where the pips of one half lie: a bit for each cell of its three by three, in reading order. */
export type Pattern = number;

/** The left and the right half of a tile, whose pips may lie anywhere. */
export type Face = readonly [Pattern, Pattern];

export const HALVES = [0, 1] as const;
export type HalfIndex = (typeof HALVES)[number];

const CELLS = span(0, 8);
const [[PITCH]] = pipSpots(2).slice(1) as [PipSpot];

export const patternOf = (cells: readonly number[]): Pattern => cells.reduce((bits, cell) => bits | (1 << cell), 0);
export const cellsOf = (pattern: Pattern): number[] => CELLS.filter((cell) => pattern & (1 << cell));

export const EVERY_CELL = patternOf(CELLS);
export const PATTERNS: readonly Pattern[] = span(0, EVERY_CELL);

const COUNTS = PATTERNS.map((pattern) => cellsOf(pattern).length);
export const countOf = (pattern: Pattern): number => COUNTS[pattern] as number;

const columnOf = (cell: number): number => (cell % 3) - 1;
const rowOf = (cell: number): number => Math.floor(cell / 3) - 1;
const cellAt = (column: number, row: number): number => 3 * (row + 1) + column + 1;

/** The middle of a cell, on a tile that is 2 × 1 around the origin. */
export const centerOf = (half: HalfIndex, cell: number): PipSpot => [
  half - 0.5 + columnOf(cell) * PITCH,
  rowOf(cell) * PITCH,
];

export const cellsApart = (a: number, b: number): number => Math.hypot(columnOf(a) - columnOf(b), rowOf(a) - rowOf(b));

/** A number as it is on any domino. */
export const usualPattern = (number: number): Pattern =>
  patternOf(pipSpots(number).map(([x, y]) => cellAt(Math.sign(x), Math.sign(y))));

function moving(to: (column: number, row: number) => number): (pattern: Pattern) => Pattern {
  return (pattern) => patternOf(cellsOf(pattern).map((cell) => to(columnOf(cell), rowOf(cell))));
}

export const flippedAcross = moving((column, row) => cellAt(-column, row));
export const flippedDown = moving((column, row) => cellAt(column, -row));
export const turnedRound = moving((column, row) => cellAt(-column, -row));
const transposed = moving((column, row) => cellAt(row, column));

/** The eight ways in which a pattern can be turned and mirrored. */
export function posesOf(pattern: Pattern): Pattern[] {
  return [pattern, transposed(pattern)].flatMap((one) => [one, flippedAcross(one), flippedDown(one), turnedRound(one)]);
}

/** For the record: the cells of each half, numbered from 1, as in `357|1379`. */
export function notationOf(face: Face): string {
  const written = (pattern: Pattern): string => cellsOf(pattern).reduce((text, cell) => text + (cell + 1), '');
  return face.map((pattern) => written(pattern) || '0').join('|');
}
