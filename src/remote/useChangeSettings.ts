import { useSettingsControls } from '../settings/context';
import { chosen, inEffect } from '../settings/own';
import type { SettingsChanges } from '../settings/schema';
import { updatePlayer } from '../storage/players';
import type { Player } from '../storage/records/player';

export const hides = (layer: object | undefined, changes: SettingsChanges): boolean =>
  Object.keys(changes).some((key) => key in (layer ?? {}));

/** Changes the device's settings, and the player's too where their own value would hide the change. */
export function useChangeSettings(player: Player | undefined): (changes: SettingsChanges) => void {
  const { changeDevice } = useSettingsControls();
  return (changes) => {
    changeDevice({ kind: 'choose', changes });
    if (player && hides(inEffect(player.settings), changes))
      updatePlayer(player.id, ({ settings }) => ({ settings: chosen(settings, changes) }));
  };
}
