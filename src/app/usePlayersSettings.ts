import { useEffect, useLayoutEffect, useMemo } from 'react';
import { chosen, type OwnSettings } from '../settings/own';
import { keepTurn, useCurrentPlayer, usePlayers } from '../storage/players';
import { goTo, useHashPath } from '../ui/address';
import { useLentWay } from './useLentWay';

/** The screens on which a player plays, besides Home. */
const PLAYING = /^\/(yard|path|activity|together|play|new-game|host|join|table|learn|rules)(\/|$)/i;
/** Those of them that are for one player alone. A game goes on for its other seats. */
const ALONE = /^\/(yard|path|activity)(\/|$)/i;

/** The settings of the player whose turn it is, on their screens alone. Until they go Home, the turn stays theirs. */
export function usePlayersSettings(): OwnSettings {
  const [path] = useHashPath();
  const playing = PLAYING.test(path);
  useLayoutEffect(() => (playing ? keepTurn() : undefined), [playing]);

  // Nothing more could be kept for a player who was deleted in another tab.
  const { id, settings } = useCurrentPlayer();
  const isGone = usePlayers().every((one) => one.id !== id) && ALONE.test(path);
  useEffect(() => {
    if (isGone) goTo('/', { replace: true });
  }, [isGone]);

  const own = playing || path === '/' ? settings : {};
  const lent = useLentWay(own);
  // A player's record changes often in play, and new settings would draw the whole page again.
  const written = JSON.stringify(chosen(own, lent));
  return useMemo(() => JSON.parse(written) as OwnSettings, [written]);
}
