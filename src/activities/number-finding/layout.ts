import { arrange, type Area, type Place } from '../boards/arrange';
import type { BoardLimits } from '../contract';
import type { FindingDials } from './levels';

const ANCHOR_WIDTH = 20;

/** The strip along the bottom that holds Done, so that no tile lies under it. */
export function barHeight({ minSide, height }: BoardLimits): number {
  return Math.max(minSide, Math.min(72, height / 9)) + 14;
}

/** An anchor takes its space from both edges, or the tiles would shift away from the neglected side. */
export function searchArea(dials: FindingDials, limits: BoardLimits): BoardLimits & Area {
  const left = dials.anchor === 'none' ? 0 : ANCHOR_WIDTH;
  return { ...limits, left, width: limits.width - 2 * left, height: limits.height - barHeight(limits) };
}

let last: { dials: FindingDials; limits: BoardLimits; seed: number; places: readonly Place[] } | undefined;

/** Every pick asks where its tile lies, so the last board's places are kept. */
export function placesOf(dials: FindingDials, limits: BoardLimits, seed: number): readonly Place[] {
  if (last?.dials !== dials || last.limits !== limits || last.seed !== seed)
    last = { dials, limits, seed, places: arrange(dials.tiles, dials, searchArea(dials, limits), seed) };
  return last.places;
}
