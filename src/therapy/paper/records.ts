import { isOwn } from '../../storage/item';
import { itemsOfEach } from '../../storage/items';
import type { Goal } from '../../storage/records/goal';
import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { goalsOf } from '../goals/goalsOf';
import { sessionsWithin, type DayRange } from '../workspace/days';
import type { Visit } from './visits';

/** What the rows of one client show. */
export interface PaperRecords {
  sessions: Session[];
  /** Only those that the therapist scores. */
  goals: Goal[];
  /** The sessions of the days that were asked for. */
  visits: Visit[];
}

export async function readPaper(clientId: string, days: DayRange): Promise<PaperRecords> {
  const sessions = await sessionsOf(clientId);
  const within = sessionsWithin(sessions, days).filter(({ home }) => !home);
  const items = await itemsOfEach(within.map(({ id }) => id));
  return {
    sessions,
    goals: (await goalsOf(clientId)).filter(isOwn),
    visits: within.map((session, at) => ({ session, items: items[at] ?? [] })),
  };
}

export function withItems({ visits }: PaperRecords, sessions: readonly Session[]): Visit[] {
  return visits.filter(({ session }) => sessions.includes(session));
}
