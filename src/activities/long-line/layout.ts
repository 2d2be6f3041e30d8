import { tileSet } from '../../tiles/tile';
import { FEWEST_CHOICES } from '../boards/arrange';
import { roomiestCell, sideInCells } from '../boards/cells';
import { snakeSide } from '../boards/snake';
import { mostThatFit, splitFelt, type Split } from '../boards/split';
import type { BoardLimits } from '../contract';
import { modeOf, type LineDials } from './levels';
import type { LineState } from './state';

const WHOLE_SET = 9;
/** Free play makes room for this many more tiles at a time, so that the line seldom has to be laid out anew. */
const FREE_STRIDE = 6;
/** A long line may be small beside the tiles to choose, because the prompt shows its ends large. */
const READABLE_LINE = { match: 0.8, pile: 0.6, free: 0.28 };

/** How many places the snake has, open ends included. */
export function placesOf({ dials, line, hands }: LineState): number {
  if (dials.free) return Math.ceil((line.length + dials.ends) / FREE_STRIDE) * FREE_STRIDE;
  return dials.ends + (dials.mode === 'pile' ? dials.tiles : hands.length);
}

export function splitFor(dials: LineDials, places: number, limits: BoardLimits): Split {
  return splitFelt(
    limits,
    (area) => snakeSide(places, area),
    (area) => sideInCells(dials.tiles, roomiestCell(dials.tiles, area), area),
    READABLE_LINE[modeOf(dials)],
  );
}

/** How many tiles a `match` board adds: as many as the set can supply and the screen can show. */
export function stretchOf(dials: LineDials, limits: BoardLimits): number {
  const stretches = dials.range === 3 ? [3, 4, 2] : dials.range === 4 ? [4, 5, 3, 2] : [8, 6, 5, 4, 3, 2];
  const even = stretches.filter((stretch) => dials.items % stretch === 0);
  return even.find((stretch) => splitFor(dials, dials.ends + stretch, limits).fits) ?? 1;
}

/** The largest hand that the set can always deal. */
function mostTiles(dials: LineDials): number {
  const { ends, range } = dials;
  if (modeOf(dials) !== 'match') return 2 * range - 1;
  return ends === 2 ? 2 * range - 7 : 2 * range - 4;
}

function rangeFor(dials: LineDials): number {
  if (dials.free) return WHOLE_SET;
  // With both ends open, a small set has no tile left that fits neither.
  return Math.max(dials.range, dials.mode === 'match' && dials.ends === 2 ? 5 : 3);
}

/** The second end of a pile's line takes a place, which on the smallest felts would leave the line unreadable. */
function endsFor(dials: LineDials, limits: BoardLimits): number {
  if (modeOf(dials) !== 'pile') return dials.ends;
  const tiles = Math.min(FEWEST_CHOICES, dials.tiles);
  const places = dials.ends + tiles;
  return snakeSide(places, splitFor({ ...dials, tiles }, places, limits).work) < limits.minSide / 2 ? 1 : dials.ends;
}

export function fit(wanted: LineDials, limits: BoardLimits): LineDials {
  const dials = {
    ...wanted,
    ends: endsFor(wanted, limits),
    range: rangeFor(wanted),
    colored: wanted.colored && limits.colors,
  };
  const fits = (range: number, tiles: number): boolean => {
    const toLay = { free: tileSet(range).length, pile: tiles, match: 3 }[modeOf(dials)];
    return splitFor({ ...dials, tiles }, dials.ends + toLay, limits).fits;
  };
  const most = Math.min(dials.tiles, limits.maxTiles);
  const least = Math.min(FEWEST_CHOICES, most);
  const range = dials.free ? mostThatFit(dials.range, 3, (top) => fits(top, least)) : dials.range;
  const dealable = Math.min(most, mostTiles({ ...dials, range }));
  return { ...dials, range, tiles: mostThatFit(dealable, least, (tiles) => fits(range, tiles)) };
}
