import { arrange, type Area } from '../boards/arrange';
import { columnWidth, keepingLast, searchField } from '../boards/search/layout';
import type { BoardLimits } from '../contract';
import type { FindingDials, FindingState } from './levels';

export const ANCHOR_WIDTH = 20;

/** An anchor takes its space from both edges, or the tiles would shift away from the neglected side. */
export function searchArea(dials: FindingDials, limits: BoardLimits): BoardLimits & Area {
  const field = searchField(limits);
  const left = dials.anchor === 'none' ? 0 : ANCHOR_WIDTH;
  // Beside Done there is no width to spare, and the anchor stands between it and the tiles if it is on that side.
  if (columnWidth(limits) > 0) return { ...field, left: dials.anchor === 'left' ? left : 0, width: field.width - left };
  return { ...field, left, width: field.width - 2 * left };
}

export const placesOf = keepingLast<FindingState>(({ dials, tiles, seed }, limits) =>
  arrange(tiles.length, dials, searchArea(dials, limits), seed),
);
