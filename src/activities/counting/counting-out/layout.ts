import type { Area, Place } from '../../boards/arrange';
import { inCells } from '../../boards/cells';
import { TOUCH_PITCH } from './scatter';

const LARGEST_HALF = 360;
/** A half is shown alone where its whole tile would be smaller than this share of it. */
const WHOLE_FROM = 0.68;
const LEAST_IN_TILE = 190;
/** A tile is drawn a little deeper than its face. */
const DEPTH = 1.08;
const BUTTON = { width: 1.1, height: 1.1, angle: 0 };
const LARGEST_BUTTON = 170;
/** Buttons read best under the tile, and go beside it only for a gain like this. */
const GAIN_BESIDE = 1.3;

/** Where the half with the pips lies. If it is `whole`, its tile's other half is on its right. */
export interface HalfPlace extends Place {
  readonly whole: boolean;
}

function halfIn({ left, top, width, height }: Required<Area>, least: number, bothHalves = false): HalfPlace {
  const alone = Math.min(LARGEST_HALF, width, height / DEPTH);
  const inTile = Math.min(alone, width / 2.04);
  const whole = bothHalves || inTile >= Math.max(least, WHOLE_FROM * alone);
  const side = whole ? inTile : alone;
  const [x, y] = [left + (width - (whole ? side : 0)) / 2, top + (height - (DEPTH - 1) * side) / 2];
  return { x, y, side, angle: 0, whole };
}

export const halfToTouch = (task: Required<Area>): HalfPlace => halfIn(task, task.minSide / TOUCH_PITCH);

/** How thick a strip of this length must be to hold the buttons. They grow with the room that there is `across` it. */
function stripFor(count: number, length: number, across: number, minSide: number): number {
  const side = Math.max(minSide, Math.min(LARGEST_BUTTON, 0.28 * across, length / count / BUTTON.width)) + 0.01;
  const inLine = Math.max(1, Math.floor(length / (BUTTON.width * side) + 0.01));
  return Math.ceil(count / inLine) * BUTTON.width * side;
}

/** A large tile, with buttons under it or, on a low felt, beside it. */
export function halfWithButtons(
  task: Required<Area>,
  count: number,
  bothHalves = false,
): { half: HalfPlace; buttons: Place[] } {
  const { left, top, width, height, minSide } = task;
  const [deep, wide] = [stripFor(count, width, height, minSide), stripFor(count, height, width, minSide)];
  const under = halfIn({ ...task, height: height - deep }, LEAST_IN_TILE, bothHalves);
  const beside = halfIn({ ...task, width: width - wide }, LEAST_IN_TILE, bothHalves);
  return GAIN_BESIDE * under.side >= beside.side
    ? { half: under, buttons: inCells(count, BUTTON, { ...task, top: top + height - deep, height: deep }) }
    : { half: beside, buttons: inCells(count, BUTTON, { ...task, left: left + width - wide, width: wide }) };
}
