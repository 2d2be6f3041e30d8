import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { dayOf } from '../../storage/tally';
import { awaitsMinutes, isService } from '../measures/minutes';
import { tookPlace } from '../wording/clientText';
import { addDays } from '../workspace/days';

/** A review date is shown for this many days before it, and after it. */
const REVIEW_DAYS = 30;

/** What a day's sessions come to. Each `id` is that of the session to open. */
export interface Standing {
  given?: { minutes: number; id: string };
  toConfirm?: { id: string };
  /** Scores were typed in, and nothing else is recorded. */
  scoresOnly?: { id: string };
}

/** `unfinished` is the session that can be resumed, whose minutes are not asked for yet. */
export function standingOn(day: string, sessions: readonly Session[], unfinished?: Pick<Session, 'id'>): Standing {
  const held = sessions.filter((session) => dayOf(session) === day && !session.home && tookPlace(session));
  const services = held.filter(isService);
  const [service, waiting] = [services.at(-1), held.find((one) => awaitsMinutes(one) && one.id !== unfinished?.id)];
  const scored = service || waiting ? undefined : held.find(({ typed }) => typed);
  const minutes = services.reduce((sum, session) => sum + (session.minutes ?? 0), 0);
  return {
    given: service && { minutes, id: service.id },
    toConfirm: waiting && { id: waiting.id },
    scoresOnly: scored && { id: scored.id },
  };
}

export function nearReview({ reviewOn }: Pick<Client, 'reviewOn'>, today: string): string | undefined {
  const isNear = reviewOn && reviewOn >= addDays(today, -REVIEW_DAYS) && reviewOn <= addDays(today, REVIEW_DAYS);
  return isNear ? reviewOn : undefined;
}

/** A client's newest sessions, as far back as it takes to be `enough`, since each one read has to be decrypted. */
async function newestUntil(clientId: string, enough: (sessions: Session[]) => boolean): Promise<Session[]> {
  for (let latest = 1; ; latest *= 4) {
    const sessions = await sessionsOf(clientId, latest);
    if (sessions.length < latest || enough(sessions)) return sessions;
  }
}

/** All of a client's sessions from a day on, and perhaps some before it. */
export function sessionsSince(clientId: string, day: string): Promise<Session[]> {
  return newestUntil(clientId, (sessions) => sessions.some((session) => dayOf(session) < day));
}

const isWithTherapist = (session: Session): boolean => !session.home && tookPlace(session);

/** The last session with the therapist, or else the last at home. */
export async function lastSession(clientId: string): Promise<Session | null> {
  const sessions = await newestUntil(clientId, (newest) => newest.some(isWithTherapist));
  return sessions.findLast(isWithTherapist) ?? sessions.findLast(({ home }) => home) ?? null;
}
