import { useContext } from 'react';
import { currentPlayer } from '../../storage/players';
import { giftsOf } from '../flock';
import { KeeperContext } from '../runner/keeper';

/** How many gifts a hen wears. None is given while a board is open, so this does not watch for changes. */
export function useGifts(hen: number): number {
  return giftsOf(useContext(KeeperContext)?.keepsakes ?? currentPlayer(), hen);
}
