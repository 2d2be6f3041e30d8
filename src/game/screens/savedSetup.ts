import { readForTab, readLocalOr, writeForTab, writeLocal } from '../../storage/local';
import { allPlayers, currentPlayer, updatePlayer } from '../../storage/players';
import { withPlayers } from '../match/seating';
import { FIRST_SETUP, SetupSchema, type Setup } from '../match/setup';

const KEY = 'game-setup';
const TO_HOST_KEY = 'game-setup-to-host';

/** The players and rules that were last chosen on this device, with a seat for the player whose turn it is. */
export function loadSetup(): Setup {
  return withPlayers(readLocalOr(KEY, SetupSchema, FIRST_SETUP), allPlayers(), currentPlayer());
}

/** Holds a set-up just as New game showed it, since `loadSetup` could give its one seat here to another player. */
export const holdSetupToHost = (setup: Setup | undefined): void => writeForTab(TO_HOST_KEY, setup);

export const setupToHost = (): Setup => readForTab(TO_HOST_KEY, SetupSchema) ?? loadSetup();

/** A player's supports are saved with the player, and follow them to any seat. */
export function saveSetup(setup: Setup): void {
  holdSetupToHost(undefined);
  writeLocal(KEY, setup);
  for (const seat of setup.seats) {
    const { player, ...supports } = seat.supports;
    if (player === undefined) continue;
    updatePlayer(player, (saved) => (saved.supports || Object.keys(supports).length > 0 ? { supports } : {}));
  }
}
