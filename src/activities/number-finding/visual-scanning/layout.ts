import type { Settings } from '../../../settings/schema';
import { arrange, capacity, keepingChoice, type Area, type Arrangement, type Place } from '../../boards/arrange';
import { columnWidth, keepingLast, searchField } from '../../boards/search/layout';
import type { BoardLimits } from '../../contract';
import { ANCHOR_WIDTH } from '../layout';
import type { ScanDials, ScanState } from './levels';
import { packed, packedRoom } from './packed';

const SHARE_OF_WIDTH = { middle: 0.82, wide: 0.9, whole: 1 };
/** In least sides. A felt that is narrower than this has no width to leave bare. */
const NARROWEST = 13;

/** The least room for the post, in pixels. */
const EDGES = { bold: ANCHOR_WIDTH, soft: ANCHOR_WIDTH, faint: 13, none: 0 };

/** Tiles lie either way round, or the called number would always be on the same half of them. */
const LAYINGS: Record<ScanDials['layout'], Arrangement> = {
  row: { arrangement: 'row', rotation: 'half' },
  rows: { arrangement: 'row', rotation: 'half' },
  grid: { arrangement: 'grid', rotation: 'half' },
  scattered: { arrangement: 'scattered', rotation: 'any' },
};

const FLAT_GRID: Arrangement = { ...LAYINGS.grid, flat: true };

/** The `side` setting is the side that the client sees, so the anchor goes to the other. Left neglect is the commoner. */
export function sideOfAnchor({ anchorSide }: ScanDials, side: Settings['side']): 'left' | 'right' {
  if (anchorSide !== 'auto') return anchorSide;
  return side === 'left' ? 'right' : 'left';
}

/** The middle of an area, as wide as the dial says. It is the same whichever side the anchor is on. */
export function bedIn<Whole extends Area>(area: Whole, { field }: ScanDials, edge: number): Whole & { left: number } {
  const width = Math.min(area.width - 2 * edge, Math.max(SHARE_OF_WIDTH[field] * area.width, NARROWEST * area.minSide));
  return { ...area, width, left: (area.width - width) / 2 };
}

export function bedOf(dials: ScanDials, limits: BoardLimits): BoardLimits & { left: number } {
  return bedIn(
    searchField(limits),
    dials,
    Math.min(EDGES[dials.anchor], columnWidth(limits) > 0 ? ANCHOR_WIDTH / 2 : Infinity),
  );
}

const upperHalf = <Whole extends Area>(area: Whole): Whole => ({ ...area, height: area.height / 2 });

/** The nearest layout that leaves a choice, and how many tiles it holds. */
export function roomIn(bed: BoardLimits, { layout, tiles }: ScanDials): { layout: ScanDials['layout']; most: number } {
  const how = { ...LAYINGS[layout], tiles };
  const band = layout === 'rows' ? upperHalf(bed) : bed;
  if (keepingChoice(how, band) !== how) return { layout: 'grid', most: capacity(bed, LAYINGS.grid) };
  const laid = capacity(band, how) * (layout === 'rows' ? 2 : 1);
  return { layout, most: Math.min(bed.maxTiles, Math.max(laid, layout === 'scattered' ? packedRoom(bed) : 0)) };
}

function inTwoRows(count: number, bed: Area, seed: number): Place[] {
  const rows = [0, 1].flatMap((row) =>
    arrange(Math.ceil(count / 2), LAYINGS.rows, { ...upperHalf(bed), top: (row * bed.height) / 2 }, seed + row),
  );
  return rows.sort((a, b) => a.x - b.x).slice(0, count);
}

export function placesIn(bed: Area, { dials, tiles, seed }: ScanState): Place[] {
  if (dials.layout === 'rows') return inTwoRows(tiles.length, bed, seed);
  const jammed =
    dials.layout === 'scattered' && tiles.length > capacity({ ...bed, maxTiles: undefined }, LAYINGS.scattered);
  if (jammed && tiles.length <= packedRoom(bed)) return packed(tiles.length, bed, seed);
  // On a wide bed standing tiles would make only two rows, and on a tall one lying tiles only two columns.
  const flat =
    dials.layout === 'grid' && bed.width > bed.height && tiles.length > 4 && capacity(bed, FLAT_GRID) >= tiles.length;
  return arrange(tiles.length, flat ? FLAT_GRID : LAYINGS[dials.layout], bed, seed);
}

export const placesOf = keepingLast<ScanState>((state, limits) => placesIn(bedOf(state.dials, limits), state));
