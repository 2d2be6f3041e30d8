import type { Keepsakes } from '../../storage/records/keepsakes';
import { centerOf, cheapest, distance, type Box, type Point } from '../../ui/input/geometry';
import { square, type Layout } from './layout';

/** The coop and the nest take the first plots of the first place. */
export const FIXTURES = 2;

/** Somewhere in the whole yard. */
export interface Site extends Box {
  readonly place: number;
}

export interface Arrangement {
  readonly places: number;
  /** The coop's, the nest's, and then each thing's. */
  readonly plots: readonly Site[];
  /** All that a hen can stand on: the lawns, and the plots that are still empty. */
  readonly perches: readonly Site[];
  /** By the hen's number. */
  readonly homes: ReadonlyMap<number, Site>;
}

/** A stored spot treats the yard as this many places side by side, so that a new place moves no hen. */
const PLACES_ACROSS = 32;

export function spotOf(site: Site, { width, height }: Layout): Point {
  const { x, y } = centerOf(site);
  return { x: (site.place + x / width) / PLACES_ACROSS, y: y / height };
}

/** Things fill one place after another. A hen stands as near as she can to where she was put, on a perch of her own. */
export function arrange(
  layout: Layout,
  things: number,
  hens: readonly number[],
  spots: Keepsakes['spots'],
): Arrangement {
  const places = Math.max(
    Math.ceil((FIXTURES + things) / layout.plots.length),
    Math.ceil((hens.length + 1) / Math.max(1, layout.perches.length)),
  );
  const inEachPlace = (boxes: readonly Box[]): Site[] =>
    Array.from({ length: places }, (_, place) => boxes.map((box) => ({ ...box, place }))).flat();
  const plots = inEachPlace(layout.plots);
  const side = layout.sack.width;
  const empty = plots.splice(FIXTURES + things).map((plot) => ({
    ...square(plot.x + (plot.width - side) / 2, plot.y + plot.height - side, side),
    place: plot.place,
  }));
  const lawns = inEachPlace(layout.perches);
  // Only about half of each lawn is taken at first, so that the hens have room to roam.
  const isRoomy = (_: Site, at: number): boolean => at % layout.perches.length <= layout.perches.length / 2;
  const perches = [...new Set([...lawns.filter(isRoomy), ...empty, ...lawns])];

  const homes = new Map<number, Site>();
  const gap = (perch: Site, spot: Point): number => {
    const place = Math.min(places - 1, Math.floor(spot.x * PLACES_ACROSS));
    const at = { x: ((spot.x * PLACES_ACROSS) % 1) * layout.width, y: spot.y * layout.height };
    return Math.abs(perch.place - place) * (layout.width + layout.height) + distance(centerOf(perch), at);
  };
  const settle = (hen: number, perch: Site | undefined): unknown => perch && homes.set(hen, perch);
  const free = (): Site[] => perches.filter((perch) => ![...homes.values()].includes(perch));
  for (const hen of hens) {
    const spot = spots[hen];
    if (spot)
      settle(
        hen,
        cheapest(free(), (perch) => gap(perch, spot)),
      );
  }
  // Each hen has the same perch whoever else is moved, unless another has been put on it.
  const unplaced = hens.filter((hen) => !homes.has(hen));
  for (const hen of unplaced)
    settle(
      hen,
      free().find((perch) => perch === perches[hens.indexOf(hen)]),
    );
  for (const hen of unplaced) if (!homes.has(hen)) settle(hen, free()[0]);
  return { places, plots, perches, homes };
}
