import { useMemo } from 'react';
import { useSettingsLayer } from '../../settings/context';
import { onThisDevice } from '../../storage/deviceSettings';
import { useCurrentPlayer, usePlayers } from '../../storage/players';
import type { Match } from '../match/match';
import { seatedPlayers } from '../match/seating';

/** The match as it is shown: each player's own settings are in force on their turn, and on nobody else's. */
export function useSeatedPlayers(match: Match): Match {
  const players = usePlayers();
  const current = useCurrentPlayer();
  const seated = players.filter(({ id }) => seatedPlayers(match).includes(id));
  const shared = seated.length > 0 && match.game.players.filter(({ bot }) => !bot).length > 1;
  useSettingsLayer('player', shared ? {} : (seated[0] ?? current).settings);

  return useMemo(() => {
    if (!shared) return match;
    const supports = match.supports.map((seat) => {
      const own = players.find(({ id }) => id === seat.player)?.settings;
      return own ? { ...seat, settings: { ...onThisDevice(own), ...seat.settings } } : seat;
    });
    return { ...match, supports };
  }, [match, players, shared]);
}
