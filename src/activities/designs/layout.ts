import type { Area, Place } from '../boards/arrange';
import { inCells, LYING, sideInCells, STANDING, type Cell } from '../boards/cells';
import { span } from '../boards/counts';
import type { Grid } from '../boards/flatDesign';
import { TILE_SHARE, type GridAt } from '../boards/flatPlaces';
import { mostThatFit } from '../boards/split';
import type { BoardLimits } from '../contract';
import { gridsFor, tilesAllowed } from './deal';
import { trayCount, type DesignDials } from './levels';
import { onItsSide } from './views';

/** The frame round the model and the mat, in squares. */
export const RIM = 0.13;

const LARGEST_SIDE = 150;
const MODEL_SCALES = [1, 0.85, 0.7, 0.62, 0.55];
/** The share of their line that is kept for the sign between the model and the mat. */
const LEAST_GAP = 0.05;
const CUTS = 30;
/** Tiles close together, for when they would otherwise be too small. */
const SNUG: readonly Cell[] = [
  { width: 2.08, height: 1.04, angle: 0 },
  { width: 1.08, height: 2.12, angle: 90 },
];

type Box = Required<Area>;

/** The model and the mat, with the sign between them that says how they differ. */
export interface Pair {
  readonly model: GridAt;
  readonly mat: GridAt;
  readonly sign: { readonly x: number; readonly y: number; readonly size: number };
  readonly sideBySide: boolean;
}

export interface Layout extends Pair {
  /** Where the model and the mat lie. */
  readonly work: Box;
  readonly tray: Box;
  /** On a small screen the mat is too small to build on. Once a tile is picked, it grows into the tray's place. */
  readonly grownMat?: GridAt;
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

/** The length of the model, and of the mat, along the line on which they lie, and the wider one's width. */
function spansOf(model: Grid, mat: Grid, sideBySide: boolean, scale: number): [number, number, number] {
  const [along, across] = sideBySide ? (['columns', 'rows'] as const) : (['rows', 'columns'] as const);
  const widest = Math.max(scale * (model[across] + 2 * RIM), mat[across] + 2 * RIM);
  return [scale * (model[along] + 2 * RIM), mat[along] + 2 * RIM, widest];
}

function matSide({ width, height }: Box, model: Grid, mat: Grid, sideBySide: boolean, scale: number): number {
  const [modelSpan, matSpan, widest] = spansOf(model, mat, sideBySide, scale);
  const [along, across] = sideBySide ? [width, height] : [height, width];
  return Math.floor(Math.min(LARGEST_SIDE, (along * (1 - LEAST_GAP)) / (modelSpan + matSpan), across / widest));
}

/** `scale` is the size of the model's squares beside the mat's. */
export function pairIn(box: Box, model: Grid, mat: Grid, sideBySide: boolean, scale = 1): Pair {
  const side = matSide(box, model, mat, sideBySide, scale);
  const [modelSpan, matSpan] = spansOf(model, mat, sideBySide, scale);
  const [modelLength, matLength, along] = [modelSpan * side, matSpan * side, sideBySide ? box.width : box.height];
  const gap = Math.min(along - modelLength - matLength, Math.max(LEAST_GAP * along, 1.1 * side));
  const at = (distance: number): [x: number, y: number] => {
    const fromMiddle = distance - (modelLength + gap + matLength) / 2;
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    return sideBySide ? [x + fromMiddle, y] : [x, y + fromMiddle];
  };
  const [x, y] = at(modelLength + gap / 2);
  return {
    model: centered(model, ...at(modelLength / 2), Math.floor(scale * side)),
    mat: centered(mat, ...at(modelLength + gap + matLength / 2), side),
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
function cutsOf(mat: Grid, { width, height, minSide }: BoardLimits): { work: Box; tray: Box; above: boolean }[] {
  const edge = Math.max(3, Math.min(16, (Math.min(width, height) - 6 * minSide) / 20));
  const all = { left: edge, top: edge, width: width - 2 * edge, height: height - 2 * edge, minSide };
  const even = span(7, CUTS - 4).map((step): [number, number] => [
    (all.width * step) / CUTS,
    (all.height * step) / CUTS,
  ]);
  // On a small felt every pixel counts, so the tray is also tried at just the size that the mat can grow into.
  const [matWidth, matHeight] = framed(mat);
  const leaving = (length: number, squares: number): number => length - edge - Math.ceil(squares * minSide);
  const snug: [number, number] = [leaving(all.width, matWidth), leaving(all.height, matHeight)];
  return [...even, ...(Math.min(...snug) > 0 ? [snug] : [])].flatMap(([across, down]) => {
    const below = { ...all, top: 2 * edge + down, height: all.height - down - edge };
    const beside = { ...all, left: 2 * edge + across, width: all.width - across - edge };
    return [
      { work: { ...all, height: down }, tray: below, above: true },
      { work: { ...all, width: across }, tray: beside, above: false },
    ];
  });
}

/** One way to share out the felt. */
interface Plan {
  readonly work: Box;
  readonly tray: Box;
  readonly sideBySide: boolean;
  readonly scale: number;
  readonly grows: boolean;
  readonly fits: boolean;
  /** Higher is roomier. */
  readonly ease: number;
}

const modelFor = ({ task }: DesignDials, mat: Grid): Grid => (task === 'turned' ? onItsSide(mat) : mat);

function* plansFor(dials: DesignDials, mat: Grid, limits: BoardLimits): Generator<Plan> {
  const model = modelFor(dials, mat);
  // A mirror stands between the model and the mat, which must therefore be side by side.
  const directions = dials.task === 'mirrored' ? [true] : [true, false];
  for (const { work, tray, above } of cutsOf(mat, limits)) {
    const tileSide = trayCell(trayCount(dials), tray).side;
    const plan = (sideBySide: boolean, scale: number, grows: boolean): Plan => {
      const paired = matSide(work, model, mat, sideBySide, scale);
      const [side, modelSide] = [grows ? filling(mat, tray).side : paired, Math.floor(scale * paired)];
      const least = Math.min(side, tileSide, 2 * TILE_SHARE * modelSide);
      const fits = least >= limits.minSide;
      const roominess = Math.min(side, 1.3 * tileSide) + 1.3 * modelSide + 0.1 * Math.min(side, tileSide);
      // Nothing moves unless it must, and a tray below is where the hand hides nothing.
      const liking = grows ? 1000 : above ? 2020 : 2000;
      return { work, tray, sideBySide, scale, grows, fits, ease: fits ? liking + roominess : least };
    };
    yield plan(above, 1, true);
    for (const sideBySide of directions) for (const scale of MODEL_SCALES) yield plan(sideBySide, scale, false);
  }
}

export function layoutOf(dials: DesignDials, mat: Grid, limits: BoardLimits): Layout {
  const best = [...plansFor(dials, mat, limits)].reduce((kept, plan) => (plan.ease > kept.ease ? plan : kept));
  const pair = pairIn(best.work, modelFor(dials, mat), mat, best.sideBySide, best.scale);
  return { ...pair, work: best.work, tray: best.tray, grownMat: best.grows ? filling(mat, best.tray) : undefined };
}

function hasRoom(dials: DesignDials, mat: Grid, limits: BoardLimits): boolean {
  for (const { fits } of plansFor(dials, mat, limits)) if (fits) return true;
  return false;
}

export function gridThatFits(dials: DesignDials, limits: BoardLimits): Grid {
  const grids = gridsFor(dials);
  return grids.slice(0, -1).find((grid) => hasRoom(dials, grid, limits)) ?? (grids.at(-1) as Grid);
}

export function fit(wanted: DesignDials, limits: BoardLimits): DesignDials {
  const fits = (dials: DesignDials): boolean =>
    dials.tiles + dials.spare <= limits.maxTiles && gridsFor(dials).some((grid) => hasRoom(dials, grid, limits));
  const tiles = mostThatFit(wanted.tiles, 2, (count) => fits({ ...wanted, tiles: count, spare: 1 }));
  const spare = mostThatFit(wanted.spare, 1, (count) => fits({ ...wanted, tiles, spare: count }));
  let { range } = wanted;
  while (tilesAllowed({ ...wanted, range }).length < tiles + spare) range++;
  return { ...wanted, tiles, spare, range };
}
