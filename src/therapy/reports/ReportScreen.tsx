import { useCallback, useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { findClients } from '../wording/clientText';
import { WithClient } from '../workspace/WithClient';
import { ExportCsvButton } from '../data/csv/ExportCsvButton';
import { useDraft } from '../lock/useDraft';
import { clientAddress } from '../workspace/addresses';
import { useClientFilter } from '../workspace/ClientFilter';
import { localDay, type DayRange } from '../workspace/days';
import { Desk } from '../workspace/Desk';
import { Fields } from '../workspace/Panel';
import { RangeFields } from '../workspace/RangeFields';
import { SignerFields, useSigner } from '../workspace/Signature';
import { candidatesOf, hasRecords, type Ticks } from './choice';
import { ClientChoice } from './ClientChoice';
import { ClientReport } from './ClientReport';
import { Signer } from './ReportSignature';
import styles from './reports.module.css';

const QUARTER_DAYS = 90;

const useRange = (): [DayRange, (range: DayRange) => void] =>
  useDraft<DayRange>('period', { from: localDay(1 - QUARTER_DAYS) });

/** Each change costs the browser more as the page grows, so later reports are added in larger batches. */
function endOfBatch(place: number): number {
  const size = 1 + Math.floor(place / 25);
  return place + size - (place % size);
}

interface ReportsProps {
  /** Missing until it is known who they are. */
  of: Client[] | undefined;
  range: DayRange;
  title: string;
  back?: string;
  /** The fields that choose the period and the clients. */
  children: ReactNode;
}

/** Reports are drawn a few at a time, so that a year of a whole caseload does not freeze the page. */
function Reports({ of, range, title, back, children }: ReportsProps): ReactNode {
  const { t } = useWords();
  const signer = useSigner();
  const [drawn, setDrawn] = useState<ReadonlySet<string>>(new Set());
  const onDrawn = useCallback((key: string, isDrawn: boolean) => {
    setDrawn((before) => {
      const keys = new Set(before);
      keys[isDrawn ? 'add' : 'delete'](key);
      return keys;
    });
  }, []);
  const keyOf = ({ id }: Client): string => `${range.from} ${range.to} ${id}`;
  const chosen = of ?? [];
  const waiting = chosen.findIndex((client) => !drawn.has(keyOf(client)));
  const loading = !of || signer === undefined || waiting >= 0;
  const shown = chosen.filter((client, place) => drawn.has(keyOf(client)) || place < endOfBatch(waiting));
  const count = chosen.length;

  return (
    <Desk
      ownHeading
      title={title}
      subtitle={loading ? t('common.loading') : count ? t('clinic.report.count', { count }) : t('clinic.report.none')}
      back={back}
      actions={
        <>
          {count > 0 && <ExportCsvButton clients={chosen} {...range} />}
          <Target look="accent" disabled={loading || count === 0} onActivate={() => window.print()}>
            <Icon name="print" />
            {t('clinic.report.print')}
          </Target>
        </>
      }
    >
      <div data-screen-only>
        <div className={styles.choices}>
          {children}
          <SignerFields />
        </div>
      </div>
      <div>
        <Signer value={signer}>
          {shown.map((client) => (
            <ClientReport key={keyOf(client)} id={keyOf(client)} client={client} range={range} onDrawn={onDrawn} />
          ))}
        </Signer>
      </div>
    </Desk>
  );
}

export function ClientReportScreen(): ReactNode {
  const { t } = useWords();
  const [range, setRange] = useRange();
  return (
    <WithClient>
      {(client) => (
        <Reports of={[client]} range={range} title={t('clinic.report.title')} back={clientAddress(client.id)}>
          <Fields>
            <RangeFields range={range} onChange={setRange} />
          </Fields>
        </Reports>
      )}
    </WithClient>
  );
}

async function recordedIn(range: DayRange): Promise<Set<string>> {
  const all = await clients.all();
  const found = await Promise.all(all.map((client) => hasRecords(client, range)));
  return new Set(all.filter((_, place) => found[place]).map(({ id }) => id));
}

function CaseloadReports({ all }: { all: Client[] }): ReactNode {
  const { t, language } = useWords();
  const [range, setRange] = useRange();
  const [ticks, setTicks] = useDraft<Ticks>('ticks', {});
  const filter = useClientFilter(all);
  const recorded = useStored(() => recordedIn(range), [range.from, range.to]);
  const onlySamples = all.every(({ sample }) => sample);
  const candidates = recorded && candidatesOf(findClients(filter.shown, language), { recorded, onlySamples, ticks });

  return (
    <Reports
      of={candidates?.filter(({ chosen }) => chosen).map(({ client }) => client)}
      range={range}
      title={t('clinic.caseload.reports')}
    >
      <Fields>
        {filter.field}
        <RangeFields range={range} onChange={setRange} />
      </Fields>
      {all.length > 0 && <ClientChoice candidates={candidates} onTick={(more) => setTicks({ ...ticks, ...more })} />}
    </Reports>
  );
}

export function CaseloadReportScreen(): ReactNode {
  const all = useStored(() => clients.all(), []);
  return all && <CaseloadReports all={all} />;
}
