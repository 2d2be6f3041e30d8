import type { GoalParts } from '../../storage/goal';
import { isOwn } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import { taskHistories, type Result, type Tallied, type TaskHistory } from '../measures/conditions';
import { goalProgress, type GoalProgress, type Reading } from '../measures/goal';
import { totalsOf, type Totals } from '../measures/totals';
import { countDays, isWithin, sessionsWithin, spanOf, type DayRange } from '../workspace/days';
import { dayOf } from '../../storage/tally';

/** One session's finished work on a task: a result for each level or setting of the dials. */
export interface Listed {
  day: string;
  results: Result[];
}

const COMPANIES = ['alone', 'group', 'home'] as const;
type Company = (typeof COMPANIES)[number];

const companyOf = ({ home, groupId }: Tallied): Company => (home ? 'home' : groupId ? 'group' : 'alone');

/** A row of the report's table of activities. Each hand has its own, and so have groups and home practice. */
export interface ActivityRow extends Omit<TaskHistory, 'sessions'> {
  company: Company;
  /** At home, these are days. */
  sessions: number;
  /** Missing if nothing was finished. */
  first: Listed | undefined;
  latest: Listed | undefined;
  /** Over the whole period, so that none is hidden between the first session and the latest. */
  unfinished: Totals['unfinished'];
}

/** The therapist's own goals are no activities, and are reported as goals alone. */
export function activityRows(all: readonly Tallied[]): ActivityRow[] {
  const sessions = all.map((session) => ({ ...session, tallies: session.tallies.filter((tally) => !isOwn(tally)) }));
  return COMPANIES.flatMap((company) =>
    taskHistories(sessions.filter((session) => companyOf(session) === company)).map(({ sessions: played, ...task }) => {
      const listed = played.flatMap(({ session, results }) => {
        const ended = results.filter(({ totals }) => totals.counted + totals.skipped > 0);
        return ended.length > 0 ? { day: dayOf(session), results: ended } : [];
      });
      const { unfinished } = totalsOf(played.flatMap(({ results }) => results.flatMap(({ tallies }) => tallies)));
      const count = company === 'home' ? countDays(played.map(({ session }) => session)) : played.length;
      return { ...task, company, sessions: count, first: listed[0], latest: listed.at(-1), unfinished };
    }),
  );
}

export function isAbsentIn({ absences = {} }: Pick<Client, 'absences'>, range: DayRange): boolean {
  return Object.keys(absences).some((day) => isWithin(day, range));
}

/** A goal as it stood at the end of the range, and its readings within the range. Its baseline may be older. */
export function goalInRange(
  goal: GoalParts,
  sessions: readonly Tallied[],
  range: DayRange,
): { progress: GoalProgress; shown: Reading[] } {
  const progress = goalProgress(goal, sessionsWithin(sessions, { to: range.to }));
  return { progress, shown: progress.readings.filter(({ day }) => isWithin(day, range)) };
}

/** The last day that a report is headed with. An open range runs past today if the clock has been put back. */
export function periodEnd(range: DayRange, sessions: readonly Tallied[], today: string): string {
  return range.to ?? spanOf([today, range.from ?? today, ...sessions.map(dayOf)])?.last ?? today;
}
