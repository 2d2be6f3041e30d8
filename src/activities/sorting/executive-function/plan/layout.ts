import { roomiestCell, sideInCells } from '../../../boards/cells';
import { snakeSide } from '../../../boards/snake';
import { splitFelt, type Split } from '../../../boards/split';
import type { BoardLimits } from '../../../contract';
import { stepsFor } from './deal';

/** The bridge, and a bank at each end. */
export const placesFor = (pile: number): number => stepsFor(pile) + 2;

export function splitFor(pile: number, limits: BoardLimits): Split {
  return splitFelt(
    limits,
    (area) => snakeSide(placesFor(pile), area),
    (area) => sideInCells(pile, roomiestCell(pile, area), area),
  );
}
