import { FEWEST_CHOICES, type Area, type Place } from '../../boards/arrange';
import { LYING, sideInCells } from '../../boards/cells';
import { span } from '../../boards/counts';
import { mostThatFit, splitFelt, type Split } from '../../boards/split';
import type { BoardLimits } from '../../contract';
import type { SpanDials } from './levels';

/** A wagon with its tile, or the engine, in short sides. The tile's center is `lift` above the wagon's. */
const WAGON = { width: 2.4, height: 1.8, lift: 0.19 };
const LARGEST_WAGON = 150;
/** The train only keeps count of the picks, so its tiles may be smaller than any that are needed for an answer. */
const LEAST_WAGON = 0.4;

interface Rows {
  readonly rows: number;
  readonly columns: number;
  readonly side: number;
}

/** An order is easiest to read in one line, so the train takes the fewest rows that leave its tiles big enough. */
function rowsOf(cars: number, { width, height, minSide }: Area): Rows {
  const ways = span(1, cars).map((rows) => {
    const columns = Math.ceil(cars / rows);
    const side = Math.min(LARGEST_WAGON, width / (columns * WAGON.width + 0.2), height / (rows * WAGON.height + 0.1));
    return { rows, columns, side };
  });
  const biggest = Math.max(...ways.map(({ side }) => side));
  const enough = Math.min(biggest, Math.max(0.9 * minSide, 0.55 * biggest));
  return ways.find(({ side }) => side >= enough) as Rows;
}

/** Where each car's tile lies, in reading order. */
export function trainPlaces(cars: number, area: Area): Place[] {
  const { rows, columns, side } = rowsOf(cars, area);
  return span(0, cars - 1).map((car) => ({
    x: area.width / 2 + ((car % columns) - (columns - 1) / 2) * WAGON.width * side,
    y: area.height / 2 + ((Math.floor(car / columns) - (rows - 1) / 2) * WAGON.height - WAGON.lift) * side,
    side,
    angle: 0,
  }));
}

export function splitFor(cars: number, tiles: number, felt: Area): Split {
  return splitFelt(
    felt,
    (area) => rowsOf(cars, area).side,
    (area) => sideInCells(tiles, LYING, area),
    LEAST_WAGON,
  );
}

/** Where the tiles are shown, one at a time. */
export function stagePlace({ width, height }: Area): Place {
  return { x: width / 2, y: height * 0.44, side: Math.min(210, width / 2.9, height / 3), angle: 0 };
}

export function fit(wanted: SpanDials, limits: BoardLimits): SpanDials {
  // A sequence that grows further makes the train smaller, and not the tray.
  const cars = wanted.length + Number(wanted.adapts);
  // The tiles to choose from give way first, since the length is what the level is about.
  const most = Math.min(wanted.tiles, limits.maxTiles);
  const tiles = mostThatFit(most, FEWEST_CHOICES, (count) => splitFor(cars, count, limits).fits);
  return { ...wanted, tiles };
}
