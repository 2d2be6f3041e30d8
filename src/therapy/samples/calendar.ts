import { monthOf } from '../measures/minutes';
import { addDays, weekdayOf } from '../workspace/days';

/** The samples begin with a whole month, early enough to fill a report's usual 90 days. */
export const firstDay = (today: string): string => `${monthOf(addDays(today, -90))}-01`;

/** Each such weekday before today, the latest first. There are at least twelve. Today's visit is left to be started. */
export function pastVisits(weekday: number, today: string): string[] {
  const latest = addDays(today, -((weekdayOf(today) - weekday + 7) % 7 || 7));
  const days: string[] = [];
  for (let day = latest; day >= firstDay(today); day = addDays(day, -7)) days.push(day);
  return days;
}

/** That hour by the device's clock, in milliseconds since 1970. */
export const momentOn = (day: string, hour: number): number => new Date(`${day}T00:00`).setHours(hour);
