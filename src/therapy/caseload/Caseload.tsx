import { useDeferredValue, useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Group } from '../../storage/records/group';
import type { Session } from '../../storage/records/session';
import { Toggle } from '../../ui/fields/Options';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { sessionToResume } from '../session/resuming';
import { findClients } from '../wording/clientText';
import { paperAddress } from '../workspace/addresses';
import { useClientFilter } from '../workspace/ClientFilter';
import { GoButton } from '../workspace/GoButton';
import { Panel } from '../workspace/Panel';
import { CardList } from './CardList';
import cards from './cards.module.css';
import styles from './caseload.module.css';
import { ClientCard, DayCard } from './ClientCard';
import { GroupCard } from './GroupCard';
import { listDay, type DayList } from './schedule';
import { useDay, type ChosenDay } from './useDay';
import { WeekStrip } from './WeekStrip';

interface DayProps extends ChosenDay {
  list: DayList;
  used: ReadonlySet<number>;
  open: readonly Session[];
  /** A search or a filter leaves some clients out. */
  narrowed: boolean;
}

function Day({ list, open, narrowed, ...week }: DayProps): ReactNode {
  const { t } = useWords();
  const { day, today, choose } = week;
  const card = (client: Client, inGroup = false): ReactNode => (
    <DayCard key={client.id} {...{ client, day, today, inGroup }} unfinished={sessionToResume(open, client.id)} />
  );
  const paper = day <= today && (
    <GoButton to={paperAddress({ day })} icon="pencil" look={day === today ? 'button' : 'accent'}>
      {t('today.nav.paper')}
    </GoButton>
  );
  const empty = list.groups.length + list.alone.length === 0;

  return (
    <section className={styles.day} aria-label={t('today.day.label')}>
      <WeekStrip {...week} />
      {day !== today && (
        <div className={styles.line}>
          <p>{t(day < today ? 'today.day.past' : 'today.day.future')}</p>
          {paper}
          <Target onActivate={() => choose(today)}>{t('today.day.back')}</Target>
        </div>
      )}
      {list.groups.map((listed) => (
        <GroupCard key={listed.group.id} {...listed} canStart={day === today}>
          <CardList of={listed.carded} card={(client) => card(client, true)} />
        </GroupCard>
      ))}
      <CardList of={list.alone} card={(client) => card(client)} />
      {empty && <p className={styles.nobody}>{t(narrowed ? 'today.day.noneOfThese' : 'today.day.nobody')}</p>}
      {day === today && <div>{paper}</div>}
    </section>
  );
}

interface CaseloadProps {
  all: readonly Client[];
  groups: readonly Group[];
  /** The sessions that have not ended. */
  open: readonly Session[];
  /** The weekdays that any client or group has. With none, there is no day to lead with. */
  used: ReadonlySet<number>;
}

/** The clients and saved groups, under the fields that narrow them down. */
export function Caseload({ all, groups, open, used }: CaseloadProps): ReactNode {
  const { t, language } = useWords();
  const chosen = useDay();
  const { day, today } = chosen;
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed).trim();
  const [archiveAsked, setArchiveAsked] = useState(false);

  const archived = all.filter((client) => client.archived).length;
  const archive = archiveAsked && archived > 0;
  const clients = all.filter((client) => client.archived === archive);
  const filter = useClientFilter(clients);
  const shown = findClients(filter.shown, language, search);
  const hasDay = used.size > 0 && !archive;
  const sought = filter.chosen && !search ? [] : findClients(groups, language, search);
  const list = listDay(
    hasDay ? day : undefined,
    { clients, groups: archive ? [] : findClients(groups, language) },
    shown,
    (group) => sought.includes(group),
  );
  const canStart = !archive && (!hasDay || day === today);

  const others = (
    <CardList
      of={list.others}
      card={(client) => (
        <ClientCard
          key={client.id}
          {...{ client, today, canStart }}
          brief={hasDay}
          unfinished={sessionToResume(open, client.id)}
        />
      )}
    />
  );
  const otherGroups = list.otherGroups.length > 0 && (
    <div className={cards.cards}>
      {list.otherGroups.map((listed) => (
        <GroupCard key={listed.group.id} {...listed} canStart={canStart} />
      ))}
    </div>
  );
  const nothing = shown.length + list.groups.length + list.otherGroups.length === 0;

  return (
    <>
      <div className={styles.tools}>
        <TextField
          type="search"
          label={t(all.some(({ pupilId }) => pupilId) ? 'today.searchIds' : 'clinic.caseload.search')}
          value={typed}
          onChange={setTyped}
        />
        {filter.field}
        {archived > 0 && (
          <Toggle label={t('clinic.caseload.archive', { number: archived })} on={archive} onChange={setArchiveAsked} />
        )}
      </div>
      {filter.chosen && (
        <div className={styles.line}>
          <p role="status">
            {t('today.filter.on', { name: filter.chosen, number: filter.shown.length, total: clients.length })}
          </p>
          <Target onActivate={filter.clear}>{t('today.filter.clear')}</Target>
        </div>
      )}
      {nothing && <p role="status">{t('clinic.caseload.noneFound')}</p>}
      {hasDay ? (
        <div className={styles.byDay}>
          <Day {...chosen} list={list} used={used} open={open} narrowed={shown.length < clients.length} />
          {list.others.length > 0 && <Panel title={t('today.others')}>{others}</Panel>}
          {otherGroups && <Panel title={t('today.otherGroups')}>{otherGroups}</Panel>}
        </div>
      ) : (
        <>
          {otherGroups}
          {others}
        </>
      )}
    </>
  );
}
