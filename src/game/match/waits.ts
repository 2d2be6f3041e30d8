import type { Settings } from '../../settings/schema';
import { seatToCall, type Match, type PendingMove } from './match';

export const BEAT_MS = { relaxed: 1100, brisk: 550, instant: 0 };
/** Whatever the pace, a person gets this long to call their last tile, and to see a tile that they drew. */
const CALL_MS = 3000;
const LOOK_MS = 1500;

/** The least wait before a move that makes itself, so that the move before can be followed. */
export function waitBefore({ kind, by }: PendingMove, match: Match, pace: Settings['pace']): number {
  if (seatToCall(match) !== undefined) return CALL_MS;
  const looking = kind === 'forced' && (BEAT_MS[pace] > 0 || !match.supports[by]?.autoDraw);
  return looking ? LOOK_MS : BEAT_MS[pace];
}
