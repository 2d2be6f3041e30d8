import { ACTIVITIES_AND_LADDERS } from '../src/activities/catalog';
import type { BoardLimits } from '../src/activities/contract';
import { dealBoard } from '../src/activities/run/deal';
import { percentile, type Figure } from './figure';

const SEEDS = 200;
const TABLET: BoardLimits = { width: 1110, height: 580, minSide: 48, maxTiles: 55, colors: true };

export default function measure(): Figure[] {
  return ACTIVITIES_AND_LADDERS.map((activity) => {
    const slowest = activity.levels.map((_, index) => {
      const times = Array.from({ length: SEEDS }, (_, seed) => {
        const start = performance.now();
        activity.turn(dealBoard({ activity, seed }, { level: index + 1 }, TABLET, 0).state);
        return performance.now() - start;
      });
      return percentile(times, 0.99);
    });
    return {
      name: `${activity.id}, a board of its slowest level, p99`,
      value: Math.max(...slowest),
      unit: 'ms',
      atMost: 20,
    };
  });
}
