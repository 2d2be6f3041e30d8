import { readLocalOr, writeLocal } from '../../storage/local';
import { FIRST_SETUP, SetupSchema, type Setup } from '../match/setup';

const KEY = 'game-setup';

/** The players and rules that were last chosen on this device. */
export function loadSetup(): Setup {
  return readLocalOr(KEY, SetupSchema, FIRST_SETUP);
}

export function saveSetup(setup: Setup): void {
  writeLocal(KEY, setup);
}
