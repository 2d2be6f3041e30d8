import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { readLocalOr, writeLocal } from '../../storage/local';

const KEY = 'best-tower';

export const BestTowerSchema = v.object({
  version: v.literal(1),
  tiles: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

/** The most tiles that have stood on this device, `height` included. */
export function useBestHeight(height: number): number {
  const [kept] = useState(() => readLocalOr(KEY, BestTowerSchema, { version: 1, tiles: 0 }).tiles);
  useEffect(() => {
    if (height > kept) writeLocal(KEY, { version: 1, tiles: height });
  }, [height, kept]);
  return Math.max(kept, height);
}
