import { GAME, isOwn } from '../storage/item';
import { partsOf, withParts } from '../storage/records/itemParts';
import type { SessionItem } from '../storage/records/session';
import { matchOf } from './gameStep';
import { changeSeats, gameIdOf, type OpenSession, type Seat, type StoredSession } from './session';
import { followTurn } from './turns';

// What is read back may be older than this tab's last event, so catching up gives up none of this tab's play.

const evidenceIn = ({ responses, cues }: SessionItem): number =>
  Object.values(cues).reduce((sum, given) => sum + given, responses.length);

function catchUpSeat(seat: Seat, stored: StoredSession['seats'][number], gameMovedOn: boolean): Seat {
  const { record, items, corrected } = stored;
  const known = new Map(seat.items.map((item) => [item.id, item]));
  const isNews = (item: SessionItem): boolean => {
    const ours = known.get(item.id);
    if (!ours) return true;
    if (isOwn(item)) return Date.parse(item.time) > Date.parse(ours.time);
    const ahead = evidenceIn(item) - evidenceIn(ours);
    if (ahead !== 0) return ahead > 0 && (item.activity === GAME || ours.result === 'unfinished');
    return item.activity === GAME && gameMovedOn;
  };
  for (const item of items.filter(isNews)) known.set(item.id, item);
  // Both tabs write a game's turns, so each must know what the other has corrected or left out.
  for (const item of items.filter(({ activity }) => activity === GAME)) {
    const names = corrected?.[item.id];
    if (!names) continue;
    const parts = partsOf(item);
    const ours = known.get(item.id) ?? item;
    known.set(item.id, withParts(ours, Object.fromEntries(names.map((name) => [name, parts[name]]))));
  }
  // Another tab's End does not close a session that is still on this screen.
  const steps = seat.record.steps.map((step, at) => {
    const theirs = record.endedAt ? undefined : record.steps[at];
    if (!theirs) return step;
    const status = theirs.status === 'done' || step.status === 'waiting' ? theirs.status : step.status;
    return { ...step, status, activeMs: Math.max(step.activeMs, theirs.activeMs) };
  });
  const added = record.steps.slice(steps.length);
  return { ...seat, record: { ...seat.record, steps: [...steps, ...added] }, items: [...known.values()] };
}

/** Takes in what another tab has recorded in the same session. */
export function catchUp(session: OpenSession, stored: StoredSession): OpenSession {
  const { step } = session;
  const saved = step && stored.games.find(({ id }) => id === gameIdOf(session, step.at));
  const match = step?.match && saved && saved.revision > step.match.revision ? matchOf(session, saved) : undefined;
  const newest = [...session.games, ...stored.games].sort((a, b) => a.revision - b.revision);
  const games = [...new Map(newest.map((game) => [game.id, game])).values()];
  const caughtUp = changeSeats({ ...session, games }, (seat) => {
    const theirs = stored.seats.find(({ record }) => record.id === seat.record.id);
    return theirs ? catchUpSeat(seat, theirs, match !== undefined) : seat;
  });
  return step && match ? followTurn({ ...caughtUp, step: { ...step, match } }) : caughtUp;
}
