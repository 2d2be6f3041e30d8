import { NOTE_PARTS, type Session, type SessionItem } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';
import { holdsBaselines } from '../measures/minutes';

/** A session with its items. */
export interface Visit {
  session: Session;
  items: SessionItem[];
}

/** The sessions of a day that scores can join, oldest first. */
export function visitsOn(sessions: readonly Session[], day: string): Session[] {
  const visits = sessions.filter((session) => dayOf(session) === day && !session.home && !holdsBaselines(session));
  // An empty row beside a session that was played would invite its minutes a second time.
  return visits.every(({ typed }) => typed) ? visits : visits.filter((session) => !isBlank(session));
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

/** All that was typed into it has been taken out again, and nothing else was put there. It is listed nowhere. */
export function isBlank(session: Session): boolean {
  const written = session.quickNotes.length > 0 || session.assistance || NOTE_PARTS.some((part) => session[part]);
  return Boolean(session.typed) && !session.minutes && !written && session.tallies.length === 0;
}

export function typedFor(goal: { activity: string }, items: readonly SessionItem[]): SessionItem[] {
  return items.filter(({ typed, withdrawn, activity }) => typed && !withdrawn && activity === goal.activity);
}
