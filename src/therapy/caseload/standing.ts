import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';
import { awaitsMinutes, isService } from '../measures/minutes';
import { isWithTherapist } from '../wording/clientText';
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
  const held = sessions.filter((session) => dayOf(session) === day && isWithTherapist(session));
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
