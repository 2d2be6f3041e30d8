import { useMemo } from 'react';
import { standingOf, type Standing } from '../path/standing';
import { triesOf, type Try } from '../path/tries';
import { playtimesOf, type Playtime } from '../storage/playtimes';
import type { Player } from '../storage/records/player';
import { useStored } from '../storage/useStored';

export interface PlayersPath {
  readonly playtimes: readonly Playtime[];
  readonly tries: readonly Try[];
  readonly standing: Standing;
}

/** A player's history and what it comes to, once it has been read. */
export function usePath({ id, age, placed }: Player): PlayersPath | undefined {
  const playtimes = useStored(() => playtimesOf(id), [id]);
  return useMemo(() => {
    if (!playtimes) return undefined;
    const tries = triesOf(playtimes.flatMap(({ items }) => items));
    return { playtimes, tries, standing: standingOf({ age, placed }, tries) };
  }, [playtimes, age, placed]);
}
