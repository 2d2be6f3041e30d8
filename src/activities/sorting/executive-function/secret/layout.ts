import type { Area } from '../../../boards/arrange';
import { roomiestCell, sideInCells } from '../../../boards/cells';
import { splitFelt, type Split } from '../../../boards/split';
import type { BoardLimits } from '../../../contract';

/** The chest and its signs are drawn in a box of this many tile sides, beside each other or one over the other. */
const SHAPES = { beside: { width: 8.7, height: 2.5 }, over: { width: 4.9, height: 3.5 } };

export function sceneIn(area: Area): { shape: keyof typeof SHAPES; side: number } {
  const sideOf = (box: { width: number; height: number }): number =>
    Math.min(140, area.width / box.width, area.height / box.height);
  const shape = sideOf(SHAPES.beside) >= sideOf(SHAPES.over) ? 'beside' : 'over';
  return { shape, side: sideOf(SHAPES[shape]) };
}

/** The signs are only reminders, so they may be smaller than a tile that has to be read. */
const READABLE_SIGNS = 0.4;

export function splitFor(choices: number, limits: BoardLimits): Split {
  return splitFelt(
    limits,
    (area) => sceneIn(area).side,
    (area) => sideInCells(choices, roomiestCell(choices, area), area),
    READABLE_SIGNS,
  );
}
