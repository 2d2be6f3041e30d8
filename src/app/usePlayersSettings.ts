import { useLayoutEffect, useMemo } from 'react';
import type { OwnSettings } from '../settings/own';
import { keepTurn, useCurrentPlayer } from '../storage/players';
import { useHashPath } from '../ui/address';

/** The screens on which a player plays, besides Home. */
const PLAYING = /^\/(yard|path|activity|together|play|new-game|learn|rules)(\/|$)/i;

/** The settings of the player whose turn it is, on their screens alone. Until they go Home, the turn stays theirs. */
export function usePlayersSettings(): OwnSettings {
  const [path] = useHashPath();
  const playing = PLAYING.test(path);
  useLayoutEffect(() => (playing ? keepTurn() : undefined), [playing]);

  // A player's record changes often in play, and new settings would draw the whole page again.
  const { settings } = useCurrentPlayer();
  const written = JSON.stringify(playing || path === '/' ? settings : {});
  return useMemo(() => JSON.parse(written) as OwnSettings, [written]);
}
