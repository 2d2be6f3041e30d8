import { FEWEST_CHOICES } from '../../boards/arrange';
import { LYING, type Cell } from '../../boards/cells';
import type { BoardLimits } from '../../contract';
import { stagingOf, tilesThatFit, type Scene, type Staging } from '../model-and-choices/staging';
import { LARGER, type Guise } from './guises';
import type { ConstancyDials } from './levels';

export const THEATER: Scene = { width: 2.7, above: 0.9, below: 0.74, larger: LARGER };

/** A round mat, on which a tile can lie any way. */
export const MAT = { width: 2.24, height: 2.24 };
export const MAT_CELL: Cell = { width: 2.34, height: 2.34, angle: 0 };

export const needsMats = ({ rotation }: ConstancyDials): boolean => rotation === 'quarter' || rotation === 'any';

export const stagingFor = (dials: ConstancyDials, limits: BoardLimits): Staging =>
  stagingOf(dials.tiles, needsMats(dials) ? MAT_CELL : LYING, THEATER, limits);

/** Choices never shrink below this many least sides just to make the model look larger. */
const EASY_TO_SEE = 1.5;

/**
 * How much of their places the model and the largest choice fill, so that their sizes differ as the guise says.
 * A small model that could not be read is shown large instead.
 */
export function fillsOf({ scale }: Guise, { model, places }: Staging, least: number): [model: number, choice: number] {
  const choice = places[0]?.side ?? model.side;
  const wanted = scale < 1 && scale * choice < least ? 1 / scale : scale;
  const side = wanted > 1 ? model.side : Math.min(model.side, wanted * choice);
  return [side / model.side, Math.min(1, Math.max(EASY_TO_SEE * least, side / Math.min(wanted, LARGER)) / choice)];
}

export function fit(wanted: ConstancyDials, limits: BoardLimits): ConstancyDials {
  const fits = (dials: ConstancyDials, tiles: number): boolean => stagingFor({ ...dials, tiles }, limits).fits;
  // A tight screen keeps only the half turns before it loses the choice.
  const tooTight = needsMats(wanted) && !fits(wanted, Math.min(FEWEST_CHOICES, wanted.tiles));
  const dials: ConstancyDials = tooTight ? { ...wanted, rotation: 'half' } : wanted;
  return { ...dials, tiles: tilesThatFit(dials.tiles, limits, (tiles) => fits(dials, tiles)) };
}
