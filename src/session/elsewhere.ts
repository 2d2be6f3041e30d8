import { amend, withAmendment, type Amendment } from '../activities/run/log';
import type { SessionStep } from '../storage/records/session';
import {
  changeRecords,
  changeSeats,
  fileItems,
  itemsOfStep,
  seatNumbered,
  type OpenSession,
  type Played,
} from './session';
import { isOnScreen } from './steps';

// The events of a session that is played on one screen and directed from another.

/** Changes an item that is no longer the one in hand. */
export function amendItem(session: OpenSession, seat: number, id: string, change: Amendment): OpenSession {
  const changed: Parameters<typeof amend>[3] = (item) => withAmendment(item, change);
  const { step } = session;
  const inRun = step?.run?.items.find((item) => item.id === id);
  if (step?.run && inRun) return { ...session, step: { ...step, run: amend(step.run, seat, inRun, changed) } };
  const filed = seatNumbered(session, seat)?.items.find((item) => item.id === id);
  return filed ? fileItems(session, seat, [changed(filed)]) : session;
}

/** On the client's screen: takes in the steps that the therapist has added, and how her own steps stand. */
export function followSteps(session: OpenSession, theirs: readonly SessionStep[]): OpenSession {
  return changeRecords(session, ({ steps }) => ({
    steps: [
      ...steps.map((step, at) => (isOnScreen(step) ? step : (theirs[at] ?? step))),
      ...theirs.slice(steps.length),
    ],
  }));
}

/** On the therapist's screen: files what the client's has played. A session that has ended stays ended. */
export function filePlayed(before: OpenSession, { items, steps, games, levels }: Played): OpenSession {
  const filed = fileItems(before, before.seats[0].number, items);
  const newest = [...games, ...before.games].sort((a, b) => a.revision - b.revision);
  const session = changeSeats(
    { ...filed, games: [...new Map(newest.map((game) => [game.id, game])).values()] },
    (seat) => ({ ...seat, levels: { ...seat.levels, ...levels } }),
  );
  return changeRecords(session, (record) => ({
    steps: record.steps.map((step, at) => {
      const closed = itemsOfStep(session, at).length > 0 ? 'done' : 'skipped';
      return { ...step, ...steps[at], ...(record.endedAt && { status: closed }) };
    }),
  }));
}
