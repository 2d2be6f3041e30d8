import { isSame } from '../../storage/cells';
import type { OpenSession, SessionEvent } from '../session';
import { isOnScreen } from '../steps';
import type { Direction, Spot } from './messages';
import { eventsFor } from './orders';

/** How far the client's screen has followed the therapist's. */
export interface Followed {
  readonly obeyed: number;
  readonly late: number;
  /** The therapist has a step open on her own screen. */
  readonly aside: boolean;
  readonly ended: boolean;
  /** When the pointer was last counted as a cue, and on which item. */
  readonly pointed?: { readonly time: number; readonly inHand: string | undefined };
}

export const NOTHING_FOLLOWED: Followed = { obeyed: 0, late: 0, aside: false, ended: false };

/** The pointer shows for this long. Moving it meanwhile, on the same item, is no second cue. */
export const POINTER_MS = 4000;

export interface Player {
  readonly session: OpenSession;
  readonly now: number;
  send(event: SessionEvent): OpenSession;
  /** Shows the pointer, if the thing is still on the screen. */
  point(spot: Spot): boolean;
}

/** Carries out what is new in a direction. Each order is obeyed once, and in its turn. */
export function follow(before: Followed, { orders, steps, live, ended }: Direction, player: Player): Followed {
  if (before.ended) return before;
  let { session } = player;
  let followed = before;
  const send = (event: SessionEvent): void => void (session = player.send(event));

  const known = session.seats[0].record.steps;
  const isNews = steps?.some((step, at) => !known[at] || (!isOnScreen(step) && !isSame(step, known[at])));
  if (steps && isNews) send({ kind: 'steps', steps });

  for (const order of orders) {
    const { number, time, seen, command } = order;
    if (number <= followed.obeyed) continue;
    let events = eventsFor(session, order, player.now);
    if (events && command.kind === 'point') {
      const { pointed } = followed;
      if (!player.point(command.spot)) events = undefined;
      else if (pointed && pointed.inHand === seen.inHand && time - pointed.time < POINTER_MS) events = [];
      else followed = { ...followed, pointed: { time, inHand: seen.inHand } };
    }
    events?.forEach(send);
    followed = { ...followed, obeyed: number, late: followed.late + (events ? 0 : 1) };
  }

  if (session.step && (ended || live?.aside)) send({ kind: 'leave' });
  if (live && session.step && live.held !== session.holds.includes('dialog')) {
    // Her Resume also ends a pause that the client began. The game's Pause is a menu that only the client can close.
    if (!live.held && !session.step.match) send({ kind: 'hold', why: 'pause', on: false });
    send({ kind: 'hold', why: 'dialog', on: live.held });
  }
  return { ...followed, aside: live?.aside ?? followed.aside, ended };
}
