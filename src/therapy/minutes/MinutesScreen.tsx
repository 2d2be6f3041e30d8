import { useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { goTo, useQuery } from '../../ui/address';
import { Select, Toggle } from '../../ui/fields/Options';
import { monthOf } from '../measures/minutes';
import { findClients } from '../wording/clientText';
import { useWords } from '../../words/useWords';
import { dotted } from '../wording/sentences';
import { useClientFilter } from '../workspace/ClientFilter';
import { localDay } from '../workspace/days';
import { Missing } from '../workspace/Missing';
import { Fields } from '../workspace/Panel';
import { ClientLog } from './ClientLog';
import { LogTable } from './LogTable';
import { clientMonth, hasFigures, isMonth, minutesAddress, openingMonth, type ClientMonth } from './month';
import styles from './month.module.css';
import { MonthSheet } from './MonthSheet';
import { useSessionsOfEach } from './useSessionsOfEach';

interface CaseloadMonthProps {
  all: readonly Client[];
  /** Missing if the address names none. */
  asked?: string;
  withSamples: boolean;
  setWithSamples(on: boolean): void;
}

function CaseloadMonth({ all, asked, withSamples, setWithSamples }: CaseloadMonthProps): ReactNode {
  const { t, language } = useWords();
  const [withLog, setWithLog] = useState(false);
  const real = all.filter(({ sample }) => !sample);
  const mixed = real.length > 0 && real.length < all.length;
  const counted = findClients(mixed && !withSamples ? real : all, language);
  const { shown, chosen, field } = useClientFilter(counted);
  const sessions = useSessionsOfEach(counted.map(({ id }) => id));
  const today = localDay();
  const rowsOf = (some: readonly Client[], month: string): ClientMonth[] =>
    some.map((client) => clientMonth(client, sessions?.get(client.id) ?? [], month, today));
  const [opening, setOpening] = useState<string>();
  if (sessions && !opening) setOpening(openingMonth((month) => rowsOf(counted, month), today));
  const month = asked ?? opening ?? monthOf(today);
  const rows = sessions && rowsOf(shown, month);
  const others = rows?.filter((row) => !hasFigures(row) && !row.client.archived) ?? [];
  const logged = withLog ? rows?.filter(hasFigures) : undefined;
  const [school, another] = new Set(shown.map((client) => client.school ?? ''));

  return (
    <MonthSheet
      month={month}
      rows={rows}
      about={chosen ?? (another === undefined ? school : undefined)}
      controls={
        <>
          {field}
          <Toggle label={t('minutes.month.withLog')} on={withLog} onChange={setWithLog} />
          {mixed && <Toggle label={t('minutes.month.samples')} on={withSamples} onChange={setWithSamples} />}
        </>
      }
    >
      {others.length > 0 && (
        <div data-screen-only>
          <Fields>
            <Select
              label={t('minutes.month.other')}
              value=""
              options={[
                { value: '', label: t('minutes.month.choose') },
                ...others.map(({ client }) => ({ value: client.id, label: client.name })),
              ]}
              onChange={(id) => goTo(minutesAddress(month, id))}
            />
          </Fields>
        </div>
      )}
      {logged?.map((row) => (
        <section key={row.client.id} className={styles.logged}>
          <h3>
            <bdi>{row.client.name}</bdi>{' '}
            <small>{dotted([row.client.pupilId, row.client.sample && t('clinic.caseload.sample')])}</small>
          </h3>
          <LogTable row={row} />
        </section>
      ))}
    </MonthSheet>
  );
}

/** `?month=` names the month, and `&client=` opens one client's log. */
export function MinutesScreen(): ReactNode {
  const query = useQuery();
  const all = useStored(() => clients.all(), []);
  const [withSamples, setWithSamples] = useState(false);
  if (!all) return null;
  const [named, clientId] = [query.get('month') ?? '', query.get('client')];
  const asked = isMonth(named) ? named : undefined;
  if (!clientId) return <CaseloadMonth {...{ all, asked, withSamples, setWithSamples }} />;
  const client = all.find(({ id }) => id === clientId);
  return client ? <ClientLog key={client.id} client={client} month={asked ?? monthOf(localDay())} /> : <Missing />;
}
