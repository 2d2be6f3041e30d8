import type { Cover } from '../../../../src/activities/matching-cards/visual-closure/cover';
import type { ClosureState } from '../../../../src/activities/matching-cards/visual-closure/rules';
import type { Face } from '../../../../src/activities/matching-cards/model-and-choices/patterns';
import { CELLS, countIn, differing, idsOf, nearness, pipsOf, pipsOn, type Pip } from '../model-and-choices/seeing';

const RADIUS = 0.12;
/** A cell is read only where this much of a pip would show. */
const ENOUGH = 0.28;

function isCovered(bars, x: number, y: number): boolean {
  return bars.some(({ from: [fromX, fromY], to: [toX, toY], radius }) => {
    const length = Math.sqrt((toX - fromX) ** 2 + (toY - fromY) ** 2);
    const along = ((x - fromX) * (toX - fromX) + (y - fromY) * (toY - fromY)) / length;
    const across = ((x - fromX) * (toY - fromY) - (y - fromY) * (toX - fromX)) / length;
    const beyond = Math.max(0, -along, along - length);
    return across ** 2 + beyond ** 2 <= radius ** 2;
  });
}

/** The middles of a grid of squares over a box round the origin. */
function gridOver(width: number, height: number, columns: number, rows: number): number[][] {
  return Array.from({ length: columns * rows }, (_, at) => [
    width * (((at % columns) + 0.5) / columns - 0.5),
    height * ((Math.floor(at / columns) + 0.5) / rows - 0.5),
  ]);
}

const ON_A_PIP = gridOver(2 * RADIUS, 2 * RADIUS, 14, 14).filter(([x, y]) => Math.hypot(x, y) <= RADIUS);
const ON_THE_TILE = gridOver(2, 1, 97, 23);

/** How much of a pip in this cell would show. */
export function shareShowing(cover: Cover, { half, cell, row }: Pip): number {
  if (cover.kind === 'outline') return cover.arcs[half][cell].reduce((sum, [, sweep]) => sum + sweep, 0);
  const [middleX, middleY] = [half - 0.5 + ((cell % 3) - 1) * 0.28, (row - 1) * 0.28];
  return ON_A_PIP.filter(([x, y]) => !isCovered(cover.bars, middleX + x, middleY + y)).length / ON_A_PIP.length;
}

/** Of the tile's area, or of the outlines of its pips. */
export function shareHidden(cover: Cover): number {
  if (cover.kind === 'outline') return 1 - CELLS.reduce((sum, cell) => sum + shareShowing(cover, cell), 0) / 18;
  return ON_THE_TILE.filter(([x, y]) => isCovered(cover.bars, x, y)).length / ON_THE_TILE.length;
}

export const readableCells = (cover: Cover): Pip[] => CELLS.filter((cell) => shareShowing(cover, cell) >= ENOUGH);

/** Sees of the model only the cells that the cover leaves. */
export default function judge({ cover, model, choices }: ClosureState): string[] {
  const readable = readableCells(cover);
  return idsOf(choices, (face) => differing(face, model, readable).length === 0);
}

export const tilesOn = ({ choices }: ClosureState) => choices.map((face) => ({ id: face.join() }));

/**
 * The pips to choose among, over the share that shows and over the pips' worth of difference that shows in a wrong tile.
 * A pip differs by its place, and again by its color if the wrong tile has another number on that half.
 */
export function difficulty({ cover, model, choices }: ClosureState): number {
  const showing = new Map(CELLS.map((cell) => [cell, shareShowing(cover, cell)]));
  const recolored = (a: Face, b: Face) => pipsOf(a).filter(({ half }) => countIn(a, half) !== countIn(b, half));
  const evidence = (a: Face, b: Face) =>
    [...differing(a, b), ...recolored(a, b)].reduce((sum, cell) => sum + showing.get(cell)!, 0);
  return (pipsOn(choices) * nearness(model, choices, evidence)) / (1 - shareHidden(cover));
}
