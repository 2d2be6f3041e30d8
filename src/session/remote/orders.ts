import type { OpenSession, SessionEvent } from '../session';
import { isOnScreen } from '../steps';
import { stripOf } from '../strip';
import { amendmentIn } from './amendments';
import type { Order } from './messages';
import { markOf } from './sight';

/** An order that is older than this was held up by more than the network's usual delay. */
const FRESH_MS = 2500;

function amending(session: OpenSession, order: Order): SessionEvent[] | undefined {
  const [{ number: seat, items }] = session.seats;
  const { command } = order;
  const amendment = amendmentIn(order);
  if (!amendment) return undefined;
  const { id, change } = amendment;
  const present = amendmentIn({ command, seen: markOf(session) })?.id;
  if (id !== present) return items.some((item) => item.id === id) ? [{ kind: 'amend', seat, id, change }] : undefined;
  if (command.kind === 'cue') return [{ kind: 'cue', seat, cue: command.cue }];
  return stripOf(session).leftOut === (change === 'dont-count') ? [] : [{ kind: 'dont-count', seat }];
}

/**
 * The events that carry an order out, or nothing if it comes too late. A cue or "Don't count" finds the item that
 * the therapist saw, however long ago. No other order acts on another step, or after an outage on another item.
 */
export function eventsFor(session: OpenSession, order: Order, now: number): SessionEvent[] | undefined {
  const { seen, command } = order;
  if (command.kind === 'cue' || command.kind === 'count') return amending(session, order);
  const { step, seats } = session;
  const mark = markOf(session);
  if (seen.opened !== mark.opened) return undefined;
  if (command.kind === 'open') return !step && isOnScreen(seats[0].record.steps[command.at]) ? [command] : undefined;
  if (command.kind === 'close') return [{ kind: 'close' }];
  if (!step) return undefined;
  const [isSameItem, isFresh] = [seen.inHand === mark.inHand, now - order.time < FRESH_MS];
  switch (command.kind) {
    case 'point':
      return isSameItem && isFresh ? [{ kind: 'cue', seat: seats[0].number, cue: 'visual' }] : undefined;
    case 'skip':
      return isSameItem ? [{ kind: 'run', event: { kind: 'skip' } }] : undefined;
    case 'grade':
      return isSameItem || isFresh ? [{ kind: 'run', event: command }] : undefined;
    default:
      return isSameItem || isFresh ? [{ kind: 'run', event: { kind: command.kind } }] : undefined;
  }
}
