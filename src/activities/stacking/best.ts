import { useEffect } from 'react';
import { useKeeper } from '../runner/keeper';

/** The most tiles that this player or client has stacked, `height` included. */
export function useBestHeight(height: number): number {
  const keeper = useKeeper();
  const kept = keeper.keepsakes.bestTower;
  useEffect(() => {
    if (height > kept) keeper.keep(() => ({ bestTower: height }));
  }, [height, kept, keeper]);
  return Math.max(kept, height);
}
