import { tileSet } from '../../tiles/tile';
import { roomiestCell, sideInCells } from '../boards/cells';
import { mostThatFit, READABLE, splitFelt, type Split } from '../boards/split';
import type { Room } from '../contract';
import { stretchOf } from './deal';
import { modeOf, type LineDials } from './levels';
import { snakeSide } from './snake';

/** Free play makes room for this many more tiles at a time, so that the line seldom has to be laid out anew. */
const FREE_STRIDE = 6;
/** Only the ends of a line matter, and the prompt shows those large. */
const READABLE_LINE = { match: READABLE * 0.8, pile: READABLE * 0.8, free: READABLE / 2 };

/** How many places the snake has, open ends included, while the line is `length` long. */
export function placesFor(dials: LineDials, length: number): number {
  const spare = dials.ends - 1;
  if (dials.free) return Math.ceil((length + dials.ends) / FREE_STRIDE) * FREE_STRIDE;
  return 1 + spare + (dials.mode === 'pile' ? dials.tiles : stretchOf(dials));
}

export function splitFor(dials: LineDials, places: number, room: Room): Split {
  return splitFelt(
    room,
    (area) => snakeSide(places, area),
    (area) => Math.min(sideInCells(dials.tiles, roomiestCell(dials.tiles, area), area), room.minSide + area.width / 14),
    READABLE_LINE[modeOf(dials)],
  );
}

/** The largest hand that the set can always deal. */
function mostTiles(dials: LineDials): number {
  const { ends, range } = dials;
  const mode = modeOf(dials);
  if (mode === 'match') return ends === 2 ? Math.max(1, 2 * range - 7) : 2 * range - 4;
  return 2 * range - (mode === 'pile' ? 1 : 0);
}

export function fit(wanted: LineDials, room: Room): LineDials {
  // With both ends open, a small set has no tile left that fits neither.
  const range = Math.max(wanted.range, modeOf(wanted) === 'match' && wanted.ends === 2 ? 5 : 3);
  const dials = { ...wanted, range, colored: wanted.colored && room.colors };
  const fits = (changes: Partial<LineDials>): boolean => {
    const eased = { ...dials, ...changes };
    return splitFor(eased, placesFor(eased, tileSet(eased.range).length), room).fits;
  };
  const most = Math.min(dials.tiles, room.maxTiles);
  const least = Math.min(2, most);
  const top = dials.free ? mostThatFit(range, 3, (count) => fits({ range: count, tiles: least })) : range;
  const dealable = Math.min(most, mostTiles({ ...dials, range: top }));
  return { ...dials, range: top, tiles: mostThatFit(dealable, least, (tiles) => fits({ range: top, tiles })) };
}
