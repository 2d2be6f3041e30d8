import type { Place } from '../../../boards/arrange';
import type { BoardLimits } from '../../../contract';

/** In the tile's short sides: the wagon with its rail and some air, and the two pictures of the rule side by side. */
const WAGON = { width: 3.9, height: 2.05, aboveTile: 0.72 };
export const RULE = { width: 8, height: 1.45 };
const MARGIN = 10;

interface Station {
  readonly rule: Place;
  readonly tile: Place;
  readonly button: { readonly left: number; readonly top: number; readonly width: number; readonly height: number };
}

/** From top to bottom: the rule, the wagon, and Go, where a hand hides nothing. */
export function layOut({ width, height, minSide }: BoardLimits): Station {
  const button = Math.max(minSide, Math.min(120, height * 0.19));
  const ruleSide = Math.min(66, (width - 2 * MARGIN) / RULE.width, height * 0.1);
  const room = Math.max(0, height - button - RULE.height * ruleSide - 3 * MARGIN);
  const side = Math.min(190, width / WAGON.width, room / WAGON.height);
  const air = (room - WAGON.height * side) / 4;
  const ruleBottom = MARGIN + air + RULE.height * ruleSide;
  const across = Math.min(width - 2 * MARGIN, 3.2 * button);
  return {
    rule: { x: width / 2, y: ruleBottom - (RULE.height * ruleSide) / 2, side: ruleSide, angle: 0 },
    tile: { x: width / 2, y: ruleBottom + air + WAGON.aboveTile * side, side, angle: 0 },
    button: { left: (width - across) / 2, top: height - button - 1.6 * MARGIN - air, width: across, height: button },
  };
}
