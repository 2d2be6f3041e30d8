import { FEWEST_CHOICES, type Area, type Place } from '../../boards/arrange';
import { inCells, LYING, sideInCells, type Cell } from '../../boards/cells';
import { span } from '../../boards/counts';
import { READABLE } from '../../boards/split';
import type { BoardLimits } from '../../contract';
import { TILE_COUNTS } from './faces';

/** How far the scene reaches round the middle of its model, in the model's short sides. */
export interface Scene {
  readonly width: number;
  readonly above: number;
  readonly below: number;
}

/** The felt in two parts: a stage for the model, and places for the choices below it or beside it. */
export interface Staging {
  readonly stage: Required<Area>;
  readonly model: Place;
  readonly places: readonly Place[];
  /** Whether the choices can be hit, and the model can be read. */
  readonly fits: boolean;
}

/** The model with no scene round it, which is all that a tight stage shows. */
const BARE = { width: 2.16, height: 1.2 };
/** Lying tiles with hardly a gap. */
const SNUG: Cell = { width: 2.04, height: 1.08, angle: 0 };
const LARGEST_MODEL = 190;
const SHARES = span(6, 18).map((part) => part / 24);
/** Choices lie below the model, evenly to left and right, unless lying beside it makes everything this much bigger. */
const GAIN_BESIDE = 1.2;

export const sceneSide = ({ width, above, below }: Scene, stage: Area): number =>
  Math.min(LARGEST_MODEL, stage.width / width, stage.height / (above + below));

/** The scene is cropped before the model gets smaller than a target. */
function modelSide(scene: Scene, stage: Area): number {
  const bare = Math.min(stage.width / BARE.width, stage.height / BARE.height);
  return Math.max(sceneSide(scene, stage), Math.min(bare, 1.2 * stage.minSide));
}

export function modelOn(stage: Required<Area>, scene: Scene): Place {
  const side = modelSide(scene, stage);
  const spare = stage.height - side * (scene.above + scene.below);
  const under = Math.max((side * BARE.height) / 2, side * scene.below + spare / 2);
  const y = stage.height - (spare < 0 ? Math.min(under, stage.height / 2) : under);
  return { x: stage.left + stage.width / 2, y: stage.top + y, side, angle: 0 };
}

/** The space that is kept clear at the edge of the felt, where the screen can spare it. */
export const rimOf = ({ width, height, minSide }: Area): number =>
  Math.max(0, Math.min(14, (Math.min(width, height) - 6.5 * minSide) / 10));

/** The ways to part the felt. On a small one every pixel counts, so the choices are also given just what they need. */
function partings(count: number, cell: Cell, felt: Area): { stage: Required<Area>; tray: Area; beside: boolean }[] {
  const { minSide } = felt;
  const rim = rimOf(felt);
  const whole = { left: rim, top: rim, width: felt.width - 2 * rim, height: felt.height - 2 * rim, minSide };
  const cuts = (length: number, pitch: number): number[] =>
    [
      ...SHARES.map((share) => share * length),
      ...span(1, count).map((cells) => length - rim - cells * pitch * minSide - 0.01),
    ].filter((cut) => cut > 0);
  return [
    ...cuts(whole.height, cell.height).map((cut) => ({
      stage: { ...whole, height: cut },
      tray: { ...whole, top: cut + 2 * rim, height: whole.height - cut - rim },
      beside: false,
    })),
    ...cuts(whole.width, cell.width).map((cut) => ({
      stage: { ...whole, width: cut },
      tray: { ...whole, left: cut + 2 * rim, width: whole.width - cut - rim },
      beside: true,
    })),
  ];
}

export function stagingOf(count: number, cell: Cell, scene: Scene, felt: Area): Staging {
  const { minSide } = felt;
  const rated = partings(count, cell, felt).map(({ stage, tray, beside }) => {
    const [choice, whole] = [sideInCells(count, cell, tray), sceneSide(scene, stage)];
    const shortfall = Math.min(choice / minSide, modelSide(scene, stage) / (READABLE * minSide));
    const roominess = (Math.min(choice, whole) + 0.25 * choice + 0.05 * whole) / (beside ? GAIN_BESIDE : 1);
    return { stage, tray, fits: shortfall >= 1, ease: shortfall >= 1 ? 1 + roominess : shortfall };
  });
  const { stage, tray, fits } = rated.reduce((best, parting) => (parting.ease > best.ease ? parting : best));
  if (!fits && cell === LYING && count <= FEWEST_CHOICES) return stagingOf(count, SNUG, scene, felt);
  return { stage, model: modelOn(stage, scene), places: inCells(count, cell, tray), fits };
}

/** The most tiles, up to those wanted, that make a balanced set and fit. Lack of room never leaves just one. */
export function tilesThatFit(wanted: number, { maxTiles }: BoardLimits, fits: (tiles: number) => boolean): number {
  const allowed = TILE_COUNTS.filter((tiles) => tiles <= Math.min(wanted, maxTiles));
  return allowed.findLast((tiles) => tiles <= FEWEST_CHOICES || fits(tiles)) ?? 1;
}
