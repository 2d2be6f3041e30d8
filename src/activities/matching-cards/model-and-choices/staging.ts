import { FEWEST_CHOICES, type Area, type Place } from '../../boards/arrange';
import { LYING, type Cell } from '../../boards/cells';
import { READABLE } from '../../boards/split';
import type { BoardLimits } from '../../contract';
import { TILE_COUNTS } from './faces';
import { partings, type Parting } from './partings';

/** How far the scene reaches round the middle of its model, in the model's short sides. */
export interface Scene {
  readonly width: number;
  readonly above: number;
  readonly below: number;
  /** How many times as big as a choice the model should be, where it is harder to read than they are. */
  readonly larger?: number;
}

/** The felt in two parts: a stage for the model, and places for the choices below it, round it or beside it. */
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
/**
 * How much bigger a parting must make everything, to be taken. Choices beside the model all lie on one side, which
 * would favor or hurt a client with neglect, so that is for felts on which nothing else will do.
 */
const GAIN_NEEDED: Record<Parting['choices'], number> = { below: 1, around: 1.2, beside: 1.7 };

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

export function stagingOf(count: number, cell: Cell, scene: Scene, felt: Area): Staging {
  const { minSide } = felt;
  const rated = partings(count, cell, felt).map(({ stage, places, choices }) => {
    const [choice, whole] = [places[0]?.side ?? 0, sceneSide(scene, stage) / (scene.larger ?? 1)];
    const shortfall = Math.min(choice / minSide, modelSide(scene, stage) / (READABLE * minSide));
    const roominess = (Math.min(choice, whole) + 0.25 * choice + 0.05 * whole) / GAIN_NEEDED[choices];
    return { stage, places, fits: shortfall >= 1, ease: shortfall >= 1 ? 1 + roominess : shortfall };
  });
  const { stage, places, fits } = rated.reduce((best, parting) => (parting.ease > best.ease ? parting : best));
  if (!fits && cell === LYING && count <= FEWEST_CHOICES) return stagingOf(count, SNUG, scene, felt);
  return { stage, model: modelOn(stage, scene), places, fits };
}

/** The most tiles, up to those wanted, that make a balanced set and fit. Lack of room never leaves just one. */
export function tilesThatFit(wanted: number, { maxTiles }: BoardLimits, fits: (tiles: number) => boolean): number {
  const allowed = TILE_COUNTS.filter((tiles) => tiles <= Math.min(wanted, maxTiles));
  return allowed.findLast((tiles) => tiles <= FEWEST_CHOICES || fits(tiles)) ?? 1;
}
