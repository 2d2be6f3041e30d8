import { withAmendment, type Amendment } from '../../activities/run/log';
import type { SessionItem } from '../../storage/records/session';
import type { Order } from './messages';

// A cue or "Don't count" goes into the therapist's record at once, since the client's screen may never come back.

/** What an order changes, and in which item, if it is a cue or "Don't count". */
export function amendmentIn({
  seen,
  command,
}: Pick<Order, 'seen' | 'command'>): { id: string; change: Amendment } | undefined {
  if (command.kind === 'cue') return seen.cued === undefined ? undefined : { id: seen.cued, change: command.cue };
  if (command.kind !== 'count' || seen.meant === undefined) return undefined;
  return { id: seen.meant, change: command.counted ? 'count' : 'dont-count' };
}

/** A reported item, with what the client's screen had yet to hear of it. */
export function withUnheard(item: SessionItem, unheard: readonly Order[]): SessionItem {
  return unheard
    .map(amendmentIn)
    .reduce((last, amendment) => (amendment?.id === item.id ? withAmendment(last, amendment.change) : last), item);
}
