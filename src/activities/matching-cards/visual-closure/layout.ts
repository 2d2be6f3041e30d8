import { LYING } from '../../boards/cells';
import type { BoardLimits } from '../../contract';
import { stagingOf, tilesThatFit, type Scene, type Staging } from '../model-and-choices/staging';
import type { ClosureDials } from './levels';

export const SCENES: Record<ClosureDials['cover'], Scene> = {
  wing: { width: 2.7, above: 1.66, below: 0.72 },
  fence: { width: 3.1, above: 1.06, below: 0.9, larger: 1.1 },
  outline: { width: 2.56, above: 0.78, below: 0.8, larger: 1.6 },
};

export const stagingFor = ({ tiles, cover }: ClosureDials, limits: BoardLimits): Staging =>
  stagingOf(tiles, LYING, SCENES[cover], limits);

export function fit(dials: ClosureDials, limits: BoardLimits): ClosureDials {
  return {
    ...dials,
    tiles: tilesThatFit(dials.tiles, limits, (tiles) => stagingFor({ ...dials, tiles }, limits).fits),
  };
}
