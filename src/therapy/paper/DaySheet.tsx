import { useRef, useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Group } from '../../storage/records/group';
import { useStored } from '../../storage/useStored';
import { Icon } from '../../ui/art/Icon';
import { Select } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { useDraft } from '../lock/useDraft';
import { isAbsent } from '../measures/minutes';
import { useWriter } from '../wording/useWriter';
import { useClientFilter } from '../workspace/ClientFilter';
import { localDay } from '../workspace/days';
import { Desk } from '../workspace/Desk';
import { DayPicker } from './DayPicker';
import styles from './paper.module.css';
import { expectedOn, groupOn, nearestDay, workingDays } from './paperDays';
import { readPaper } from './records';
import { Sheet } from './Sheet';
import { Unsaved } from './Unsaved';
import { useDayAsked } from './useDayAsked';
import { VisitRows } from './VisitRows';
import { isBlank } from './visits';

interface DayProps {
  day: string;
  groups: readonly Group[];
}

/** A client who is not listed is shown if the day has a record of theirs, and stays if she then empties it. */
function ClientDay({ client, day, groups, listed }: DayProps & { client: Client; listed: boolean }): ReactNode {
  const records = useStored(() => readPaper(client.id, { from: day, to: day }), [client.id, day]);
  const [recorded, setRecorded] = useState(false);
  if (!recorded && (records?.visits.some(({ session }) => !isBlank(session)) || isAbsent(client, day)))
    setRecorded(true);
  if (!records || !(listed || recorded)) return null;
  return <VisitRows {...{ client, day, records }} heading={client.name} group={groupOn(groups, client.id, day)} />;
}

function DayRows({ all, shown, day, groups }: DayProps & Record<'all' | 'shown', readonly Client[]>): ReactNode {
  const { t } = useWriter();
  const [added, setAdded] = useDraft<string[]>(`added ${day}`, []);
  const expected = expectedOn(all, groups, day).filter((client) => shown.includes(client));
  const extra = added.flatMap((id) => all.find((client) => client.id === id && !expected.includes(client)) ?? []);
  const isUnlisted = (client: Client): boolean => !expected.includes(client) && !extra.includes(client);
  const others = all.filter((client) => isUnlisted(client) && !client.archived);
  return (
    <>
      {expected.length === 0 && <p>{t(all.length > 0 ? 'paper.nobody' : 'paper.noClients')}</p>}
      <div>
        {[...expected, ...shown.filter(isUnlisted), ...extra].map((client) => (
          <ClientDay key={client.id} {...{ client, day, groups }} listed={!isUnlisted(client)} />
        ))}
      </div>
      {others.length > 0 && (
        <div className={styles.add}>
          <Select
            label={t('paper.add')}
            value=""
            options={[{ id: '', name: t('paper.choose') }, ...others].map(({ id, name }) => ({
              value: id,
              label: name,
            }))}
            onChange={(id) => setAdded([...added, id])}
          />
        </div>
      )}
    </>
  );
}

/** Everyone's minutes and scores for one day. */
export function DaySheet({ all, groups }: { all: readonly Client[]; groups: readonly Group[] }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { day, isValid, setDay } = useDayAsked();
  const { shown, field } = useClientFilter(all);
  const page = useRef<HTMLDivElement>(null);
  const weekdays = workingDays([...all, ...groups]);
  const next = isValid && nearestDay(day, 1, weekdays);

  function goOn(to: string): void {
    setDay(to);
    page.current?.querySelector('h2')?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }

  return (
    <Desk title={t('paper.title')} subtitle={t('paper.savedAtOnce')}>
      <DayPicker day={day} weekdays={weekdays} onChange={setDay}>
        {field}
      </DayPicker>
      <Unsaved clients={all} />
      {isValid && (
        <div ref={page}>
          <Sheet heading={writer.day(day, 'spelledOut')} hint={t('paper.hint')}>
            <DayRows key={day} {...{ all, shown, day, groups }} />
            {next && next <= localDay() && (
              <Target look="accent" className={styles.after} data-after="" onActivate={() => goOn(next)}>
                {t('paper.next', { day: writer.day(next, 'weekday') })}
                <Icon name="next" />
              </Target>
            )}
          </Sheet>
        </div>
      )}
    </Desk>
  );
}
