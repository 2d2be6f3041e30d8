import { canonical, compareText } from '../../../storage/cells';
import type { PracticeDay } from '../links/formats';

/** Leaves two days before a week has passed. */
const SEND_AFTER_DAYS = 5;
const COLLECTED_WITHIN_DAYS = 14;

const DAY_MS = 86_400_000;
const PROGRESS = ['waiting', 'started', 'done'] as const;

/** Dates are YYYY-MM-DD. One that lies ahead came from a wrong clock, and must not silence the reminder. */
export function isSendingDue(unsentDates: readonly string[], today: string): boolean {
  return unsentDates.some((date) => date > today || Date.parse(today) - Date.parse(date) >= SEND_AFTER_DAYS * DAY_MS);
}

/** A therapist who has stopped syncing leaves a mailbox that nobody empties, so a day that waits too long is unsent again. */
export const isUncollected = (mailedOn: string, today: string): boolean =>
  Date.parse(today) - Date.parse(mailedOn) >= COLLECTED_WITHIN_DAYS * DAY_MS;

const timeOf = ({ steps }: PracticeDay): number => steps.reduce((sum, { activeMs }) => sum + activeMs, 0);

const byProgress = (a: PracticeDay, b: PracticeDay): number =>
  a.items.length - b.items.length || timeOf(a) - timeOf(b) || compareText(canonical(a), canonical(b));

/** Two copies of one day, with each item once. Where both have an item, the copy that has got further gives it. */
export function joinDays(a: PracticeDay, b: PracticeDay): PracticeDay {
  const [ahead, behind] = byProgress(a, b) >= 0 ? [a, b] : [b, a];
  const known = new Set(ahead.items.map(({ id }) => id));
  return {
    ...ahead,
    endedAt: Date.parse(behind.endedAt) > Date.parse(ahead.endedAt) ? behind.endedAt : ahead.endedAt,
    steps: ahead.steps.map((step, at) => {
      const other = behind.steps[at] ?? step;
      const status = PROGRESS.indexOf(other.status) > PROGRESS.indexOf(step.status) ? other.status : step.status;
      return { status, activeMs: Math.max(step.activeMs, other.activeMs) };
    }),
    items: [...ahead.items, ...behind.items.filter(({ id }) => !known.has(id))],
  };
}

/** The days that fit in `limit` bytes, in their order. Those not yet sent are taken first, so none waits for ever. */
export function daysThatFit<Kept extends { day: PracticeDay; sent: boolean }>(
  kept: readonly Kept[],
  limit: number,
): Kept[] {
  const wanted = [...kept.filter(({ sent }) => !sent), ...kept.filter(({ sent }) => sent).reverse()];
  let size = 0;
  const fitting = new Set(
    wanted.filter(({ day }) => (size += new TextEncoder().encode(JSON.stringify(day)).length + 1) <= limit),
  );
  return kept.filter((one) => fitting.has(one));
}
