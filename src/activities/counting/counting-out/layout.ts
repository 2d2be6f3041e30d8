import type { Area, Place } from '../../boards/arrange';
import { inCells } from '../../boards/cells';
import { TOUCH_PITCH } from './scatter';

const LARGEST_HALF = 440;
/** A half is shown alone where its whole tile would be smaller than this share of it. */
const WHOLE_FROM = 0.68;
/** A tile is drawn a little deeper than its face. */
const DEPTH = 1.08;
const BUTTON = { width: 1.12, height: 1.12, angle: 0 };

/** Where the half with the pips lies. If it is `whole`, its tile's blank half is on its right. */
export interface HalfPlace extends Place {
  readonly whole: boolean;
}

function halfIn({ left, top, width, height }: Required<Area>, least: number): HalfPlace {
  const alone = Math.min(LARGEST_HALF, width, height / DEPTH);
  const inTile = Math.min(alone, width / 2.04);
  const whole = inTile >= Math.max(least, WHOLE_FROM * alone);
  const side = whole ? inTile : alone;
  return {
    x: left + (width - (whole ? side : 0)) / 2,
    y: top + (height - (DEPTH - 1) * side) / 2,
    side,
    angle: 0,
    whole,
  };
}

export const halfToTouch = (task: Required<Area>): HalfPlace => halfIn(task, task.minSide / TOUCH_PITCH);

export interface GivePlaces {
  readonly half: HalfPlace;
  readonly back: Place;
  readonly add: Place;
  readonly done: Place;
}

/** The buttons lie in a row under the tile or, on a low felt, beside it: whichever leaves the half bigger. */
export function givePlaces(task: Required<Area>): GivePlaces {
  const { left, top, width, height, minSide } = task;
  const deep = BUTTON.height * Math.max(minSide, Math.min(170, 0.28 * height, width / 3.4));
  const perColumn = Math.max(1, Math.floor(height / (BUTTON.height * minSide)));
  const wide = Math.ceil(3 / perColumn) * BUTTON.width * Math.max(minSide, Math.min(120, height / 3.4));
  const under = halfIn({ ...task, height: height - deep }, 0);
  const beside = halfIn({ ...task, width: width - wide }, 0);
  const isUnder = under.side >= Math.min(240, 0.8 * beside.side);
  const buttons = isUnder
    ? { ...task, top: top + height - deep, height: deep }
    : { ...task, left: left + width - wide, width: wide };
  const [back, add, done] = inCells(3, BUTTON, buttons) as [Place, Place, Place];
  return { half: isUnder ? under : beside, back, add, done };
}
