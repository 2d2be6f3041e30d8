import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';
import {
  absencesOf,
  awaitsMinutes,
  daysOfMonth,
  dueSoFar,
  isService,
  minuteTotals,
  monthOf,
  type DatedAbsence,
  type MinuteTotals,
} from '../measures/minutes';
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
  const soFar = dueSoFar(client, sessions, month, today);
  const difference = due === undefined ? undefined : given - Math.min(due, Math.max(given, soFar ?? 0));
  return { ...totals, client, sessions, month, dueSoFar: soFar, difference };
}

export function hasFigures({ due, services, absences, toConfirm }: ClientMonth): boolean {
  return due !== undefined || services + absences + toConfirm > 0;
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
