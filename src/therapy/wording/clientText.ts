import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { hasWork } from '../measures/conditions';
import { countDays, spanOf } from '../workspace/days';
import { dayOf } from '../../storage/tally';
import { dotted } from './sentences';
import type { Writer } from './writer';

/** A baseline that was typed in alone is no session, and nor is an entry with neither minutes nor scores. */
function tookPlace({ typed, minutes, tallies }: Session): boolean {
  return !typed || Boolean(minutes) || hasWork(tallies);
}

export const isWithTherapist = (session: Session): boolean => !session.home && tookPlace(session);

/** "8 sessions, March 3 to March 27. 2 days of home practice. Sample data." */
export function historyText({ t, day }: Writer, client: Client, all: readonly Session[]): string {
  const sessions = all.filter(isWithTherapist);
  const homeDays = countDays(all.filter(({ home }) => home));
  const { first, last } = spanOf(sessions.map(dayOf)) ?? {};
  const style = first?.slice(0, 4) === last?.slice(0, 4) ? 'short' : 'dated';
  const span =
    first && last
      ? t(first === last ? 'clinic.client.oneDay' : 'clinic.client.history', {
          count: sessions.length,
          first: day(first, style),
          last: day(last, style),
        })
      : t('clinic.client.noSessions');
  return [
    span,
    homeDays > 0 && t('clinic.client.homeDays', { count: homeDays }),
    client.sample && t('clinic.client.sample'),
    client.archived && t('clinic.client.archived'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** "North School · Grade 3". A grade in words, such as "Pre-K", stands alone. */
export function placeText({ t }: Writer, { school, grade }: Pick<Client, 'school' | 'grade'>): string {
  const graded = grade && /^(\d+|K)$/i.test(grade) ? t('today.details.graded', { grade }) : grade;
  return dotted([school, graded]);
}

/** Monday is 1 and Sunday is 7. */
export function weekdayName({ t }: Writer, weekday: number, length: 'long' | 'short' = 'long'): string {
  return t(`today.${length === 'long' ? 'weekday' : 'weekdayShort'}.${weekday as 1}`);
}

/** "Mon, Wed". */
export function weekdaysText(writer: Writer, weekdays: readonly number[] = []): string {
  return [...new Set(weekdays)]
    .sort()
    .map((weekday) => weekdayName(writer, weekday, 'short'))
    .join(', ');
}

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** In the order of their names. A search finds a name or an id, and minds neither case nor accents. */
export function findClients<Named extends Pick<Client, 'name' | 'pupilId'>>(
  all: readonly Named[],
  language: string,
  search = '',
): Named[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  const sought = folded(search.trim());
  return all
    .filter(({ name, pupilId = '' }) => [name, pupilId].some((text) => folded(text).includes(sought)))
    .sort((a, b) => compare(a.name, b.name));
}
