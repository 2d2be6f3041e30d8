import { NOTE_PARTS, type Session, type SessionItem, type SessionRecord } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';

/** A session with its items. */
export interface Visit {
  session: Session;
  items: SessionItem[];
}

/** It holds a day's baselines and nothing else, so that they stay apart from that day's other scores. */
export function holdsBaselines({ typed, tallies, minutes }: Session): boolean {
  return Boolean(typed) && !minutes && tallies.length > 0 && tallies.every(({ baseline }) => baseline);
}

/** The sessions of a day that scores can join, oldest first. */
export function visitsOn(sessions: readonly Session[], day: string): Session[] {
  return sessions.filter((session) => dayOf(session) === day && !session.home && !holdsBaselines(session));
}

export function baselinesOn(sessions: readonly Session[], day: string): Session[] {
  return sessions.filter((session) => dayOf(session) === day && holdsBaselines(session));
}

/** The day of the goal's last typed baseline. */
export function baselineDay(sessions: readonly Session[], goal: { activity: string }): string | undefined {
  const last = sessions.findLast(({ tallies }) =>
    tallies.some(
      ({ activity, baseline, outcomes: { independent, cued, missed, measured } }) =>
        baseline && activity === goal.activity && independent + cued + missed + measured > 0,
    ),
  );
  return last && dayOf(last);
}

/** Whether all that was typed into a session has been taken out again, and nothing else was put there. */
export function isEmptied(session: SessionRecord, items: readonly SessionItem[]): boolean {
  const written = session.quickNotes.length > 0 || session.assistance || NOTE_PARTS.some((part) => session[part]);
  return Boolean(session.typed) && !session.minutes && !written && items.every(({ withdrawn }) => withdrawn);
}

export function typedFor(goal: { activity: string }, items: readonly SessionItem[]): SessionItem[] {
  return items.filter(({ typed, withdrawn, activity }) => typed && !withdrawn && activity === goal.activity);
}
