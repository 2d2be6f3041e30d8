import { seededRandom } from '../../tiles/random';
import { withoutTile, type Tile } from '../../tiles/tile';
import type { Deal } from './deal';
import { modeOf, type LineDials } from './levels';
import { canUseAll, movesFor, played, type End, type Move } from './line';

export interface LineState extends Deal {
  readonly dials: LineDials;
  readonly seed: number;
  /** The tile at each place of the tray, or `null` where a tile has left. */
  readonly hand: readonly (Tile | null)[];
  /** The tile in hand: first without an end if it fits both, then at its end until it is the right way round. */
  readonly held?: { readonly tile: Tile; readonly end?: End; readonly backwards?: boolean };
  /** The board before the last tile of a pile was laid. */
  readonly before?: LineState;
  readonly takenBack: number;
}

export const inHand = (state: LineState): Tile[] => state.hand.filter((tile) => tile !== null);

export function legalMoves(state: LineState): Move[] {
  return inHand(state).flatMap((tile) => movesFor(tile, state.line, state.dials.ends));
}

export function isLost(state: LineState): boolean {
  return modeOf(state.dials) === 'pile' && !canUseAll(inHand(state), state.line, state.dials.ends);
}

/** The moves that lead on. Once a pile is lost, any move does: to the dead end, where tiles are given back. */
export function goodMoves(state: LineState): Move[] {
  const moves = legalMoves(state);
  if (modeOf(state.dials) !== 'pile' || isLost(state)) return moves;
  return moves.filter((move) =>
    canUseAll(withoutTile(inHand(state), move.tile), played(state.line, move), state.dials.ends),
  );
}

/** Whether a tile lies on the tray with its higher half first. */
export function liesReversed({ seed }: LineState, tile: Tile): boolean {
  return seededRandom(seed, tile.low, tile.high).float() < 0.5;
}
