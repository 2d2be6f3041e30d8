import { useMemo } from 'react';
import { useSettingsLayer } from '../../settings/context';
import { onThisDevice } from '../../storage/deviceSettings';
import type { Player } from '../../storage/records/player';
import { useCurrentPlayer, usePlayers } from '../../storage/players';
import { peopleOf, type Match } from '../match/match';
import type { Supports } from '../match/supports';

interface SeatedSupports {
  readonly supports: readonly Supports[];
  /** The player whose settings hold all the time. There is none while several take turns. */
  readonly inForce: Player | undefined;
}

/** Each player's own settings are in force on their turn, and on nobody else's. `people` play on this screen. */
export function useSeatedSupports(given: readonly Supports[], people: number): SeatedSupports {
  const players = usePlayers();
  const current = useCurrentPlayer();
  const seated = players.filter(({ id }) => given.some(({ player }) => player === id));
  const shared = seated.length > 0 && people > 1;
  const inForce = shared ? undefined : (seated[0] ?? current);
  useSettingsLayer('player', inForce?.settings);

  const supports = useMemo(() => {
    if (!shared) return given;
    return given.map((seat) => {
      const own = players.find(({ id }) => id === seat.player)?.settings;
      return own ? { ...seat, settings: { ...onThisDevice(own), ...seat.settings } } : seat;
    });
  }, [given, players, shared]);
  return { supports, inForce };
}

/** The match as it is shown, with its players' own settings. */
export function useSeatedPlayers(match: Match): Match {
  const { supports } = useSeatedSupports(match.supports, peopleOf(match).length);
  return useMemo(() => (supports === match.supports ? match : { ...match, supports }), [match, supports]);
}
