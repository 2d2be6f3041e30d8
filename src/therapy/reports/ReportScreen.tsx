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
import { clientAddress } from '../workspace/addresses';
import { localDay, type DayRange } from '../workspace/days';
import { Desk } from '../workspace/Desk';
import { Fields } from '../workspace/Panel';
import { RangeFields } from '../workspace/RangeFields';
import { ClientReport } from './ClientReport';

const QUARTER_DAYS = 90;

/** Each change costs the browser more as the page grows, so later reports are added in larger batches. */
function endOfBatch(place: number): number {
  const size = 1 + Math.floor(place / 50);
  return place + size - (place % size);
}

/** Reports are drawn a few at a time, so that a year of a whole caseload does not freeze the page. */
function Reports({ of, title, back }: { of: Client[]; title: string; back?: string }): ReactNode {
  const { t } = useWords();
  const [range, setRange] = useState<DayRange>(() => ({ from: localDay(1 - QUARTER_DAYS) }));

  const [drawn, setDrawn] = useState<ReadonlySet<string>>(new Set());
  const onDrawn = useCallback((id: string) => setDrawn((ids) => new Set(ids).add(id)), []);
  const waiting = of.findIndex(({ id }) => !drawn.has(id));
  const loading = waiting >= 0;
  const shown = loading ? of.slice(0, Math.max(drawn.size, endOfBatch(waiting))) : of;

  function changeRange(chosen: DayRange): void {
    if (chosen.from === range.from && chosen.to === range.to) return;
    setRange(chosen);
    setDrawn(new Set());
  }

  return (
    <Desk
      ownHeading
      title={title}
      subtitle={loading ? t('common.loading') : t('clinic.report.count', { count: of.length })}
      back={back}
      actions={
        <>
          <ExportCsvButton clients={of} {...range} />
          <Target look="accent" disabled={loading || of.length === 0} onActivate={() => window.print()}>
            <Icon name="print" />
            {t('clinic.report.print')}
          </Target>
        </>
      }
    >
      <div data-screen-only>
        <Fields>
          <RangeFields range={range} onChange={changeRange} />
        </Fields>
      </div>
      <div key={`${range.from} ${range.to}`}>
        {shown.map((client) => (
          <ClientReport key={client.id} client={client} range={range} onDrawn={onDrawn} />
        ))}
      </div>
    </Desk>
  );
}

export function ClientReportScreen(): ReactNode {
  const { t } = useWords();
  return (
    <WithClient>
      {(client) => <Reports of={[client]} title={t('clinic.report.title')} back={clientAddress(client.id)} />}
    </WithClient>
  );
}

export function CaseloadReportScreen(): ReactNode {
  const { t, language } = useWords();
  const all = useStored(() => clients.all(), []);
  return (
    all && (
      <Reports
        of={findClients(all, language).filter(({ archived }) => !archived)}
        title={t('clinic.caseload.reports')}
      />
    )
  );
}
