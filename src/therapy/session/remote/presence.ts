import { isDown } from '../../../remote/connection';
import type { LineState } from './Line';

export type Presence = 'expired' | 'update' | 'noHub' | 'waiting' | 'away' | 'hidden' | 'here';

/** How things stand with the client's screen, in one word. */
export function presenceOf({ over, line, stay, guestHere, frame }: LineState): Presence {
  if (over) return 'expired';
  if (line === 'update') return 'update';
  if (isDown(line)) return 'noHub';
  if (!stay) return 'waiting';
  if (!guestHere) return 'away';
  if (!frame) return 'waiting';
  return frame.sight.hidden ? 'hidden' : 'here';
}
