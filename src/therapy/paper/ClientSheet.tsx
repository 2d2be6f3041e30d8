import { useState, type ReactNode } from 'react';
import { labelOf } from '../../storage/ownGoal';
import type { Client } from '../../storage/records/client';
import type { Group } from '../../storage/records/group';
import { dayOf } from '../../storage/tally';
import { useStored } from '../../storage/useStored';
import { goTo, useQuery } from '../../ui/address';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWriter } from '../wording/useWriter';
import { clientAddress, paperAddress } from '../workspace/addresses';
import { isWithin } from '../workspace/days';
import { Desk } from '../workspace/Desk';
import { DayPicker } from './DayPicker';
import { groupOn, nearestDay, weekdaysOf } from './paperDays';
import { readPaper } from './records';
import { Sheet } from './Sheet';
import { Unsaved } from './Unsaved';
import { useDayAsked } from './useDayAsked';
import { VisitRows } from './VisitRows';
import { baselineDay, isBlank } from './visits';

const DATES_AT_ONCE = 5;

interface ClientSheetProps {
  client: Client;
  all: readonly Client[];
  groups: readonly Group[];
}

/** The day, and the client's usual days before it. */
function datesUpTo(day: string, weekdays: readonly number[], count = DATES_AT_ONCE): string[] {
  return count === 0 ? [] : [day, ...datesUpTo(nearestDay(day, -1, weekdays), weekdays, count - 1)];
}

function DateRows({ client, groups, day, setDay }: ClientSheetProps & ReturnType<typeof useDayAsked>): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const weekdays = weekdaysOf(client, groups);
  const usual = datesUpTo(day, weekdays);
  const days = { from: usual.at(-1) ?? day, to: day };
  const read = useStored(() => readPaper(client.id, days), [client.id, days.from, day]);
  const goalId = useQuery().get('goal');
  // A day that is not one of the usual ones is shown if it has a record, and stays if she then empties it.
  const [recorded, setRecorded] = useState<string[]>([]);
  if (!read) return null;
  const filled = read.visits.map(({ session }) => session).filter((session) => !isBlank(session));
  const found = [...filled.map(dayOf), ...Object.keys(client.absences ?? {})];
  const fresh = found.filter((one) => isWithin(one, days) && !recorded.includes(one));
  if (fresh.length > 0) setRecorded([...recorded, ...fresh]);
  const dates = [...new Set([...usual, ...recorded])].sort().reverse();
  const only = read.goals.find(({ id }) => id === goalId);
  const records = only ? { ...read, goals: [only] } : read;
  const baselines = records.goals.flatMap((goal) => {
    const on = baselineDay(read.sessions, goal);
    return on && !dates.includes(on) ? { goal, on } : [];
  });

  return (
    <Sheet
      heading={t('paper.dates', { from: writer.day(days.from, 'dated'), to: writer.day(day, 'dated') })}
      hint={t(records.goals.length > 0 ? 'paper.hint' : 'paper.minutesHint')}
    >
      <div>
        {dates.map((date) => (
          <VisitRows
            key={date}
            {...{ client, records }}
            day={date}
            heading={writer.day(date, 'weekday')}
            group={groupOn(groups, client.id, date)}
            offersBaseline={date === day}
          />
        ))}
      </div>
      <Row>
        <Target
          onActivate={() => {
            setDay(nearestDay(days.from, -1, weekdays));
            window.scrollTo(0, 0);
          }}
        >
          {t('paper.earlier')}
        </Target>
        {only && read.goals.length > 1 && (
          <Target onActivate={() => goTo(paperAddress({ clientId: client.id, day }), { replace: true })}>
            {t('paper.allGoals')}
          </Target>
        )}
        {baselines.map(({ goal, on }) => (
          <Target key={goal.id} onActivate={() => setDay(on)}>
            {t('paper.baselineOn', { goal: labelOf(goal), day: writer.day(on, 'dated') })}
          </Target>
        ))}
      </Row>
    </Sheet>
  );
}

/** One client's minutes and scores for several dates, the latest first. */
export function ClientSheet(props: ClientSheetProps): ReactNode {
  const { client, all, groups } = props;
  const { t } = useWriter();
  const asked = useDayAsked(client.id);
  const back = clientAddress(client.id, useQuery().has('goal') ? 'overview' : 'sessions');
  return (
    <Desk title={client.name} subtitle={`${t('paper.title')}. ${t('paper.savedAtOnce')}`} back={back}>
      <DayPicker day={asked.day} weekdays={weekdaysOf(client, groups)} onChange={asked.setDay} />
      <Unsaved clients={all} />
      {asked.isValid && <DateRows key={asked.day} {...props} {...asked} />}
    </Desk>
  );
}
