import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';
import { spanOf } from '../workspace/days';
import { dayOf } from '../../storage/tally';
import type { Writer } from './writer';

/** "8 sessions, March 3 to March 27. Sample data." */
export function historyText({ t, day }: Writer, client: Client, sessions: readonly Session[]): string {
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
  return [span, client.sample && t('clinic.client.sample'), client.archived && t('clinic.client.archived')]
    .filter(Boolean)
    .join(' ');
}

const folded = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** In the order of their names. A search minds neither case nor accents. */
export function findClients(all: readonly Client[], language: string, search = ''): Client[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return all.filter(({ name }) => folded(name).includes(folded(search.trim()))).sort((a, b) => compare(a.name, b.name));
}
