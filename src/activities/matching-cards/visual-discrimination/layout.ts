import type { Area, Place } from '../../boards/arrange';
import { inCells, LYING, sideInCells, type Cell } from '../../boards/cells';
import type { BoardLimits } from '../../contract';
import { rimOf } from '../model-and-choices/partings';
import { stagingOf, tilesThatFit, type Scene } from '../model-and-choices/staging';
import type { DiscriminationDials } from './levels';

export const LOOKOUT: Scene = { width: 2.95, above: 0.93, below: 0.93 };

/** One of the two pictures in which a difference is to be spotted. */
export interface Panel {
  readonly area: Required<Area>;
  readonly places: readonly Place[];
}

/** Side by side, every choice is on the right, which would favor or hurt a client with neglect. It must gain this much. */
const GAIN_SIDE_BY_SIDE = 1.3;

/** Two pictures of one size, one over the other, or side by side if their tiles need it. */
export function panelsOf(count: number, felt: Area, cell: Cell = LYING, rim = rimOf(felt)): [Panel, Panel] {
  const { width, height, minSide } = felt;
  const inside = (area: Required<Area>, by: number): Required<Area> => ({
    left: area.left + by,
    top: area.top + by,
    width: area.width - 2 * by,
    height: area.height - 2 * by,
    minSide,
  });
  const panelAt = (half: Required<Area>): Panel => ({
    area: inside(half, rim),
    places: inCells(count, cell, inside(half, 2 * rim)),
  });
  const [upper, left] = [
    { left: 0, top: 0, width, height: height / 2, minSide },
    { left: 0, top: 0, width: width / 2, height, minSide },
  ];
  const sideIn = (half: Required<Area>): number => sideInCells(count, cell, inside(half, 2 * rim));
  return sideIn(left) > sideIn(upper) * (sideIn(upper) < minSide ? 1 : GAIN_SIDE_BY_SIDE)
    ? [panelAt(left), panelAt({ ...left, left: width / 2 })]
    : [panelAt(upper), panelAt({ ...upper, top: height / 2 })];
}

export function fit(dials: DiscriminationDials, limits: BoardLimits): DiscriminationDials {
  const panelsFit = (tiles: number): boolean =>
    panelsOf(tiles, limits)[0].places.every(({ side }) => side >= limits.minSide);
  const stageFits = (tiles: number): boolean => stagingOf(tiles, LYING, LOOKOUT, limits).fits;
  // Two pictures take more room than one model, so the tightest screens match instead.
  const task = dials.task === 'spot' && panelsFit(2) ? 'spot' : 'match';
  return { ...dials, task, tiles: tilesThatFit(dials.tiles, limits, task === 'spot' ? panelsFit : stageFits) };
}
