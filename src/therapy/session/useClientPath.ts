import { useMemo } from 'react';
import type { PlayersPath } from '../../children/usePath';
import { standingOf } from '../../path/standing';
import { triesOf } from '../../path/tries';
import { useStored } from '../../storage/useStored';
import { learnerOf, readPathWork, type OnPath } from './clientPath';

/** A client's work on the path and what it comes to, once it has been read. */
export function useClientPath(id: string, { settings, placed }: OnPath): PlayersPath | undefined {
  const playtimes = useStored(() => readPathWork(id), [id]);
  return useMemo(() => {
    if (!playtimes) return undefined;
    const tries = triesOf(playtimes.flatMap(({ items }) => items));
    return { playtimes, tries, standing: standingOf(learnerOf({ settings, placed }), tries) };
  }, [playtimes, settings, placed]);
}
