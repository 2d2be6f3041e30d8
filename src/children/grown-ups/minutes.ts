import { strandOfLadder } from '../../activities/ids';
import { PATH } from '../../storage/item';
import type { SessionRecord } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';

const DAYS_SHOWN = 14;
const DAY_MS = 86_400_000;

export interface DayOfPlay {
  readonly day: string;
  readonly minutes: number;
}

/** Whether a step is the path, or the ladder of one of its strands. */
export const isPathWork = ({ activity }: { activity: string }): boolean =>
  activity === PATH || strandOfLadder(activity) !== undefined;

const daysBefore = (day: string, days: number): string =>
  new Date(Date.parse(day) - days * DAY_MS).toISOString().slice(0, 10);

/** The two weeks up to today or, if they had no play, up to the last day that had. Any play is at least a minute. */
export function minutesByDay(records: readonly SessionRecord[], today: string): DayOfPlay[] {
  const played = new Map<string, number>();
  for (const record of records)
    for (const { activeMs } of record.steps.filter(isPathWork))
      if (activeMs > 0) played.set(dayOf(record), (played.get(dayOf(record)) ?? 0) + activeMs);
  const last = [...played.keys()].sort().at(-1);
  if (!last) return [];
  const end = last <= today && last > daysBefore(today, DAYS_SHOWN) ? today : last;
  return Array.from({ length: DAYS_SHOWN }, (_, at) => {
    const day = daysBefore(end, DAYS_SHOWN - 1 - at);
    const ms = played.get(day);
    return { day, minutes: ms ? Math.max(1, Math.round(ms / 60_000)) : 0 };
  });
}
