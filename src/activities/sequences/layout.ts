import { FEWEST_CHOICES, type Area, type Place } from '../boards/arrange';
import { LYING, sideInCells, STANDING, type Cell } from '../boards/cells';
import { span } from '../boards/counts';
import { mostThatFit, splitFelt, type Split } from '../boards/split';
import type { BoardLimits } from '../contract';
import { gapCount, hasModel } from './deal';
import type { SequenceDials } from './levels';
import { longest } from './patterns';

/** A row of swatches or stair steps above the line, in short sides. */
const GUIDE = 0.62;

/** Every pip of the line must be read, and its gaps be hit, so it is hardly smaller than a tile to choose. */
const READABLE_LINE = 0.87;

export const hasGuide = (dials: SequenceDials): boolean =>
  dials.task === 'build' || (dials.pattern === 'colors' && !hasModel(dials));

function heightInSides(dials: SequenceDials, cell: Cell): number {
  return dials.task === 'copy' ? 2 * cell.height + 0.2 : cell.height + (hasGuide(dials) ? GUIDE : 0);
}

function lineSide(dials: SequenceDials, cell: Cell, area: Area): number {
  return Math.min(
    170,
    area.width / (dials.length * (cell.width - 0.08) + 0.2),
    area.height / heightInSides(dials, cell),
  );
}

interface LineSplit extends Split {
  /** How the line's tiles lie, and how the tray's. */
  readonly cell: Cell;
  readonly trayCell: Cell;
}

/** The line never wraps. Its tiles lie end to end, or stand side by side where that is much roomier. */
export function splitFor(dials: SequenceDials, limits: BoardLimits): LineSplit {
  const count = gapCount(dials) + dials.spare;
  const laid = (cell: Cell, trayCell = cell): LineSplit => ({
    cell,
    trayCell,
    ...splitFelt(
      limits,
      (area) => lineSide(dials, cell, area),
      (area) => sideInCells(count, trayCell, area),
      READABLE_LINE,
    ),
  });
  const [lying, standing] = [laid(LYING), laid(STANDING)];
  const gain = lying.fits ? limits.minSide / 3 : 0;
  const alike = standing.ease > lying.ease + gain ? standing : lying;
  if (alike.fits) return alike;
  // Tiles are easier to compare when they all lie one way, but not if the line is then too small to read.
  const crossed = [laid(LYING, STANDING), laid(STANDING, LYING)].map((split) => ({ ...split, fits: false }));
  const side = ({ cell, work, ease }: LineSplit): number => (ease < 0 ? ease : lineSide(dials, cell, work));
  return crossed.reduce((best: LineSplit, split) => (side(split) > 1.1 * side(best) ? split : best), alike);
}

/** A single tile's model beside its place, for a felt that is too low to have one above the other. */
function sideBySide(cell: Cell, area: Area): { line: Place[]; above: Place[] } {
  const side = Math.min(area.width / (2 * cell.width + 0.4), area.height / cell.height);
  const at = (way: number): Place[] => [
    { x: area.width / 2 + (way * (cell.width + 0.1) * side) / 2, y: area.height / 2, side, angle: cell.angle },
  ];
  return { line: at(1), above: at(-1) };
}

/** The places of the line, and those above it of the model to copy or of the guide. */
export function linePlaces(dials: SequenceDials, cell: Cell, area: Area): { line: Place[]; above: Place[] } {
  const side = lineSide(dials, cell, area);
  if (dials.task === 'copy' && dials.length === 1 && side < area.minSide / 2) return sideBySide(cell, area);
  const height = heightInSides(dials, cell) * side;
  const top = (area.height - height) / 2;
  const row = (y: number): Place[] =>
    span(0, dials.length - 1).map((at) => ({
      x: area.width / 2 + (at - (dials.length - 1) / 2) * (cell.width - 0.08) * side,
      y,
      side,
      angle: cell.angle,
    }));
  const aboveHeight = dials.task === 'copy' ? cell.height : GUIDE + 0.12;
  return { line: row(top + height - (cell.height * side) / 2), above: row(top + (aboveHeight * side) / 2) };
}

function leastLength(dials: SequenceDials): number {
  if (hasModel(dials)) return 1;
  return dials.task === 'build' ? 2 : dials.pattern === 'colors' ? 4 : 3;
}

/** Settles the dials that make no sense together. */
function reconcile(wanted: SequenceDials, limits: BoardLimits): SequenceDials {
  const ruleless = wanted.pattern === 'none' && !hasModel(wanted);
  const pattern = ruleless ? 'doubles' : wanted.pattern === 'colors' && !limits.colors ? 'steps' : wanted.pattern;
  // Tiles of one color could be built into a pattern in many orders.
  const task = pattern === 'colors' && wanted.task === 'build' ? 'gaps' : wanted.task;
  const least = leastLength({ ...wanted, pattern, task });
  const range =
    span(Math.max(wanted.range, pattern === 'colors' ? 6 : 3), 9).find((top) => longest(pattern, top) >= least) ?? 9;
  return {
    ...wanted,
    pattern,
    task,
    range,
    length: Math.max(least, Math.min(wanted.length, longest(pattern, range))),
    // A spare tile could make another line just as good.
    spare: task === 'build' ? 0 : Math.min(wanted.spare, range - 1),
    colored: limits.colors && (wanted.colored || pattern === 'colors'),
  };
}

export function fit(wanted: SequenceDials, limits: BoardLimits): SequenceDials {
  const dials = reconcile(wanted, limits);
  const fits = (length: number, spare: number): boolean => {
    const eased = { ...dials, length, spare };
    return gapCount(eased) + spare <= limits.maxTiles && splitFor(eased, limits).fits;
  };
  const leastSpare = Math.min(1, dials.spare, limits.maxTiles - 1);
  const fewest = Math.min(FEWEST_CHOICES, limits.maxTiles, gapCount(dials) + leastSpare);
  const shortest =
    span(leastLength(dials), dials.length).find(
      (count) => gapCount({ ...dials, length: count }) + leastSpare >= fewest,
    ) ?? dials.length;
  const length = mostThatFit(dials.length, shortest, (count) => fits(count, leastSpare));
  return { ...dials, length, spare: mostThatFit(dials.spare, leastSpare, (spare) => fits(length, spare)) };
}
