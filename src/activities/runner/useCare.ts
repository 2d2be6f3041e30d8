import { useEffect, useRef, useState } from 'react';
import { localTimestamp } from '../../storage/time';
import { careFor, withCare, type Care } from '../flock';
import { useKeeper } from './keeper';

/** Does once, for the flock, what finishing a run or a playtime does. With nothing `finished`, it does nothing. */
export function useCare(finished: 'run' | 'playtime' | undefined, seed?: number): Care | undefined {
  const { keepsakes, keep } = useKeeper();
  const [day] = useState(() => localTimestamp().slice(0, 10));
  const [care] = useState(() => finished && careFor(keepsakes, finished, day, seed));
  const kept = useRef(false);
  useEffect(() => {
    if (kept.current || !care) return;
    kept.current = true;
    if (care.kind !== 'fed') keep((stored) => withCare(stored, care, day));
  });
  return care;
}
