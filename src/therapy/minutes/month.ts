import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';
import {
  absencesOf,
  addMonths,
  awaitsMinutes,
  daysOfMonth,
  isService,
  monthOf,
  type DatedAbsence,
} from '../measures/minutes';
import { dueSoFar, minuteTotals, type MinuteTotals } from '../measures/minuteTotals';
import { workspaceAddress } from '../workspace/addresses';

export interface ClientMonth extends MinuteTotals {
  client: Client;
  /** All of the client's, in every month. */
  sessions: readonly Session[];
  month: string;
  dueSoFar?: number;
  /** Given less due. It is zero for anything between what is due so far and what is due in the whole month. */
  difference?: number;
}

export type LogEntry = { day: string } & ({ session: Session } | { absence: DatedAbsence });

/** A year that is still being typed is no month. */
export const isMonth = (text: string): boolean => /^20\d\d-(0[1-9]|1[0-2])$/.test(text);

export function minutesAddress(month: string, clientId?: string): string {
  return `${workspaceAddress('minutes')}?${new URLSearchParams({ month, ...(clientId && { client: clientId }) })}`;
}

export function clientMonth(client: Client, sessions: readonly Session[], month: string, today: string): ClientMonth {
  const totals = minuteTotals(client, sessions, daysOfMonth(month));
  const { given, due } = totals;
  const soFar = dueSoFar(client, sessions, daysOfMonth(month), today);
  const difference = due === undefined ? undefined : given - Math.min(due, Math.max(given, soFar ?? 0));
  return { ...totals, client, sessions, month, dueSoFar: soFar, difference };
}

const hasEntries = ({ services, absences, toConfirm }: MinuteTotals): boolean => services + absences + toConfirm > 0;

export const hasFigures = (row: ClientMonth): boolean => row.due !== undefined || hasEntries(row);

/** This month, or the last one while only that has anything in it, since it is then the one to check and sign. */
export function openingMonth(rowsIn: (month: string) => readonly ClientMonth[], today: string): string {
  const now = monthOf(today);
  return [now, addMonths(now, -1)].find((month) => rowsIn(month).some(hasEntries)) ?? now;
}

/** The month's absences, services and sessions to confirm, by day. */
export function logOf({ client, sessions, month }: ClientMonth): LogEntry[] {
  const listed = sessions.filter((session) => isService(session) || awaitsMinutes(session));
  return [
    ...absencesOf(client, sessions).map((absence) => ({ day: absence.day, absence })),
    ...listed.map((session) => ({ day: dayOf(session), session })),
  ]
    .filter(({ day }) => monthOf(day) === month)
    .sort((a, b) => a.day.localeCompare(b.day));
}
