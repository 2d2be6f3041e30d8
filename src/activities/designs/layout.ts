import type { Area, Place } from '../boards/arrange';
import { inCells, LYING, sideInCells, STANDING, type Cell } from '../boards/cells';
import { span } from '../boards/counts';
import { TILE_SHARE, type Grid, type GridAt } from '../boards/flatDesign';
import { mostThatFit } from '../boards/split';
import type { BoardLimits } from '../contract';
import { gridsFor, tilesAllowed } from './deal';
import { trayCount, type DesignDials } from './levels';
import { onItsSide } from './views';

/** The frame round the model and the mat, in squares. */
export const RIM = 0.16;

const LARGEST_SIDE = 150;
const MODEL_SCALES = [1, 0.85, 0.7, 0.62, 0.56];
const CUTS = 30;
/** Tiles close together, for when they would otherwise be too small. */
const SNUG: readonly Cell[] = [
  { width: 2.08, height: 1.12, angle: 0 },
  { width: 1.08, height: 2.12, angle: 90 },
];

export type Box = Required<Area>;

/** The model and the mat, with the sign between them that says how they differ. */
export interface Pair {
  readonly model: GridAt;
  readonly mat: GridAt;
  readonly sign: { readonly x: number; readonly y: number; readonly size: number };
  readonly sideBySide: boolean;
}

export interface Layout extends Pair {
  readonly tray: Box;
  /** On a small screen the mat is too small to build on. Once a tile is picked, it grows into the tray's place. */
  readonly grownMat?: GridAt;
  readonly fits: boolean;
  /** Higher is roomier. */
  readonly ease: number;
}

export const framed = ({ columns, rows }: Grid): [width: number, height: number] => [columns + 2 * RIM, rows + 2 * RIM];

function centered({ columns, rows }: Grid, x: number, y: number, side: number): GridAt {
  return { left: Math.round(x - (columns * side) / 2), top: Math.round(y - (rows * side) / 2), side };
}

function filling(grid: Grid, { left, top, width, height }: Box): GridAt {
  const [across, down] = framed(grid);
  const side = Math.floor(Math.min(LARGEST_SIDE, width / across, height / down));
  return centered(grid, left + width / 2, top + height / 2, side);
}

/** `scale` is the size of the model's squares beside the mat's. */
export function pairIn(box: Box, model: Grid, mat: Grid, sideBySide: boolean, scale = 1): Pair {
  const oriented = ([x, y]: [number, number]): [number, number] => (sideBySide ? [x, y] : [y, x]);
  const [modelAlong, modelAcross] = oriented(framed(model));
  const [matAlong, matAcross] = oriented(framed(mat));
  const [along, across] = oriented([box.width, box.height]);
  const [squares, leastGap] = [scale * modelAlong + matAlong, along / 15];
  const widest = Math.max(scale * modelAcross, matAcross);
  const side = Math.floor(Math.min(LARGEST_SIDE, (along - leastGap) / squares, across / widest));
  const gap = Math.min(along - squares * side, Math.max(leastGap, 1.1 * side));
  const at = (distance: number): [number, number] => {
    const [x, y] = oriented([(along - squares * side - gap) / 2 + distance, across / 2]);
    return [box.left + x, box.top + y];
  };
  const modelLength = scale * modelAlong * side;
  const [x, y] = at(modelLength + gap / 2);
  return {
    model: centered(model, ...at(modelLength / 2), Math.floor(scale * side)),
    mat: centered(mat, ...at(modelLength + gap + (matAlong * side) / 2), side),
    sign: { x, y, size: Math.min(0.9 * gap, 96) },
    sideBySide,
  };
}

function trayCell(count: number, tray: Box): { cell: Cell; side: number } {
  const best = (cells: readonly Cell[]): { cell: Cell; side: number } =>
    cells.map((cell) => ({ cell, side: sideInCells(count, cell, tray) })).reduce((a, b) => (b.side > a.side ? b : a));
  const roomy = best([LYING, STANDING]);
  return roomy.side >= tray.minSide ? roomy : best(SNUG);
}

/** The tray's tiles are never bigger than the squares that they go on. */
export function trayPlaces(count: number, { tray, mat, grownMat = mat }: Layout): Place[] {
  const side = (place: Place): number => Math.floor(Math.min(place.side, Math.max(grownMat.side, tray.minSide)));
  return inCells(count, trayCell(count, tray).cell, tray).map((place) => ({ ...place, side: side(place) }));
}

/** Each way to cut the felt in two: the work above the tray, or to its left. */
function cutsOf({ width, height, minSide }: BoardLimits): { work: Box; tray: Box; above: boolean }[] {
  const edge = Math.max(3, Math.min(16, (Math.min(width, height) - 5 * minSide) / 22));
  const all = { left: edge, top: edge, width: width - 2 * edge, height: height - 2 * edge, minSide };
  return span(7, CUTS - 4).flatMap((step) => {
    const [down, across] = [(all.height * step) / CUTS, (all.width * step) / CUTS];
    const below = { ...all, top: 2 * edge + down, height: all.height - down - edge };
    const beside = { ...all, left: 2 * edge + across, width: all.width - across - edge };
    return [
      { work: { ...all, height: down }, tray: below, above: true },
      { work: { ...all, width: across }, tray: beside, above: false },
    ];
  });
}

export function layoutOf(dials: DesignDials, mat: Grid, limits: BoardLimits): Layout {
  const model = dials.task === 'turned' ? onItsSide(mat) : mat;
  // A mirror stands between the model and the mat, which must therefore be side by side.
  const directions = dials.task === 'mirrored' ? [true] : [true, false];
  const layouts = cutsOf(limits).flatMap(({ work, tray, above }) => {
    const tileSide = trayCell(trayCount(dials), tray).side;
    const rated = (pair: Pair, bonus: number, grownMat?: GridAt): Layout => {
      const { side } = grownMat ?? pair.mat;
      const least = Math.min(side, tileSide, 2 * TILE_SHARE * pair.model.side);
      const fits = least >= limits.minSide;
      const roominess = Math.min(side, 1.3 * tileSide) + 0.6 * pair.model.side + 0.1 * Math.min(side, tileSide);
      return { ...pair, tray, grownMat, fits, ease: fits ? 1000 + bonus + roominess : least };
    };
    // Nothing moves unless it must, and a tray below is where the hand hides nothing.
    const still = directions.flatMap((sideBySide) =>
      MODEL_SCALES.map((scale) => rated(pairIn(work, model, mat, sideBySide, scale), above ? 1012 : 1000)),
    );
    return [...still, rated(pairIn(work, model, mat, above), 0, filling(mat, tray))];
  });
  return layouts.reduce((best, layout) => (layout.ease > best.ease ? layout : best));
}

export function gridThatFits(dials: DesignDials, limits: BoardLimits): Grid {
  const grids = gridsFor(dials);
  return grids.slice(0, -1).find((grid) => layoutOf(dials, grid, limits).fits) ?? (grids.at(-1) as Grid);
}

export function fit(wanted: DesignDials, limits: BoardLimits): DesignDials {
  const fits = (dials: DesignDials): boolean =>
    dials.tiles + dials.spare <= limits.maxTiles && layoutOf(dials, gridThatFits(dials, limits), limits).fits;
  const tiles = mostThatFit(wanted.tiles, 2, (count) => fits({ ...wanted, tiles: count, spare: 1 }));
  const spare = mostThatFit(wanted.spare, 1, (count) => fits({ ...wanted, tiles, spare: count }));
  let { range } = wanted;
  while (tilesAllowed({ ...wanted, range }).length < tiles + spare) range++;
  return { ...wanted, tiles, spare, range };
}
