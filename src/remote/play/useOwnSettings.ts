import { useMemo, useReducer } from 'react';
import type { Supports } from '../../game/match/supports';
import type { MatchView } from '../../game/match/view';
import { useSeatedSupports } from '../../game/screens/useSeatedPlayers';
import type { SettingsChanges } from '../../settings/schema';
import { keepTable, keptSupports } from '../keptTables';
import { hides, useChangeSettings } from '../useChangeSettings';
import { useSteady, type Seen } from '../useTable';

export interface OwnSettings {
  /** The view with its seat's settings, which the hub never has. */
  readonly view: MatchView;
  /** By seat, what this device keeps for its own. */
  readonly kept: readonly Supports[];
  keep(seat: number, supports: Supports): void;
  /** Changes settings in every layer that would otherwise hide the change. */
  change(changes: SettingsChanges): void;
}

/** Puts the settings of this device's players and seats in force, by the same rule as a game on one device. */
export function useOwnSettings(table: string, { seats }: Seen, view: MatchView): OwnSettings {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const stored = keptSupports(table);
  const kept = useSteady(seats.map(({ held }, seat) => (held === 'mine' && stored[seat]) || {}));
  const { supports, inForce } = useSeatedSupports(kept, seats.filter(({ held }) => held === 'mine').length);
  const changeForDevice = useChangeSettings(inForce);

  function keep(seat: number, changed: Supports): void {
    keepTable(table, { supports: { ...keptSupports(table), [seat]: changed } });
    redraw();
  }

  function change(changes: SettingsChanges): void {
    const seat = kept[view.seat];
    if (!seat || !hides(supports[view.seat]?.settings, changes)) return changeForDevice(changes);
    keep(view.seat, { ...seat, settings: { ...seat.settings, ...changes } });
  }

  const withSettings = useMemo((): MatchView => {
    const counting = view.counting && { ...view.counting, settings: supports[view.counting.seat]?.settings };
    return { ...view, counting, settings: supports[view.seat]?.settings };
  }, [view, supports]);
  return { view: withSettings, kept, keep, change };
}
