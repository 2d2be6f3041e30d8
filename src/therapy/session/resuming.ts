import type { SessionItem, SessionRecord, SessionStep } from '../../storage/records/session';
import { localTimestamp } from '../../storage/time';

/** Long enough for a session that runs past midnight. */
export const RESUMES_WITHIN_MS = 4 * 3_600_000;

type Dated = Pick<SessionRecord, 'startedAt' | 'endedAt' | 'home'>;

/** One left open on an earlier day is not taken up again: today's items would be filed under that day. */
export function canResume({ startedAt, endedAt, home }: Dated, now: Date = new Date()): boolean {
  const sameDay = startedAt.slice(0, 10) === localTimestamp(now).slice(0, 10);
  return !home && !endedAt && (sameDay || now.getTime() - Date.parse(startedAt) < RESUMES_WITHIN_MS);
}

/** What is left of a step's length. Targets on a board that was cut off were never played. */
export function lengthLeft({ length, activeMs }: SessionStep, items: readonly SessionItem[]): SessionStep['length'] {
  const spent = { items: items.filter((item) => !item.incomplete).length, minutes: activeMs / 60_000, rounds: 0 };
  return { ...length, amount: Math.max(0, length.amount - spent[length.unit]) };
}

export const isOver = ({ status }: SessionStep): boolean => status === 'done' || status === 'skipped';

/** The steps as they stand once the session has ended. */
export function closedSteps(steps: readonly SessionStep[]): SessionStep[] {
  return steps.map((step) =>
    isOver(step) ? step : { ...step, status: step.status === 'started' ? 'done' : 'skipped' },
  );
}
