import { createContext, useContext, useMemo } from 'react';
import { updatePlayer, useCurrentPlayer } from '../../storage/players';
import type { Keepsakes } from '../../storage/records/keepsakes';

/** Whoever the flock, the yard and the best tower belong to. */
export interface Keeper {
  readonly keepsakes: Keepsakes;
  /** `change` is given the keepsakes as they are stored at that moment. */
  keep(change: (keepsakes: Keepsakes) => Partial<Keepsakes>): void;
}

/** A client's session provides its client. */
export const KeeperContext = createContext<Keeper | undefined>(undefined);

/** The client of the session on screen, or else the player whose turn it is. */
export function useKeeper(): Keeper {
  const client = useContext(KeeperContext);
  const player = useCurrentPlayer();
  return useMemo(
    () => client ?? { keepsakes: player, keep: (change) => updatePlayer(player.id, change) },
    [client, player],
  );
}
