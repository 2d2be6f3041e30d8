import { useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { dueIn, type Due } from '../../storage/records/service';
import type { Session } from '../../storage/records/session';
import { sessionsOf } from '../../storage/sessions';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Options, Select } from '../../ui/fields/Options';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { addMonths, monthOf, recordedDays } from '../measures/minutes';
import { firstDayDue } from '../measures/minuteTotals';
import { useWriter } from '../wording/useWriter';
import { isDay, localDay } from '../workspace/days';
import { Aside } from '../workspace/Panel';
import { useTyped } from '../workspace/useTyped';
import { amountText, MOST_DUE, readDue, withDue, type Amount } from './dues';
import styles from './minutes.module.css';
import { dueText, monthText } from './minutesText';
import { isMonth } from './month';

const MONTHS_BACK = 24;
const PERIODS = ['week', 'month'] as const;

interface DueEditorProps {
  client: Client;
  sessions: readonly Session[];
  month: string;
}

/** Saves at every key. While what is typed cannot be read, the record has the minutes that it started with. */
export function DueEditor({ client, sessions, month }: DueEditorProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const due = dueIn(client.due, month);
  const [before] = useState(client.due);
  const [first, setFirst] = useState(amountText(due));
  const [chosenPer, setChosenPer] = useState<Due['per']>('week');
  const typed = useTyped(amountText(due));
  const per = due?.per ?? chosenPer;
  const only = before !== undefined && month < monthOf(localDay());
  const name = monthText(writer, month);

  function save({ minutes, visits }: Amount, period: Due['per']): Promise<unknown> {
    setChosenPer(period);
    const change = { month, only, before, recorded: recordedDays(client, sessions).map(monthOf) };
    const changed = { minutes, per: period, ...(visits && { visits }) };
    return clients.update(client.id, (stored) => ({
      ...(!before && { dueSetOn: localDay() }),
      due: withDue(stored.due, { ...change, due: changed }),
    }));
  }

  return (
    <>
      <div className={styles.dueFields} onFocus={() => typed.ahead || setFirst(amountText(due))}>
        <TextField
          label={only ? t('minutes.due.labelIn', { month: name }) : t('minutes.due.label')}
          placeholder={t('minutes.due.example')}
          value={typed.text}
          problem={readDue(typed.text) ? undefined : t('minutes.due.unread', { most: MOST_DUE })}
          onChange={(text) => {
            const amount = readDue(text) ?? readDue(first) ?? due ?? { minutes: 0 };
            typed.type(text, save(amount, per), amountText(amount));
          }}
        />
        <Options
          label={t('minutes.due.per')}
          value={per}
          options={PERIODS.map((value) => ({ value, label: t(`minutes.due.${value}`) }))}
          onChange={(period) => void save(readDue(typed.text) ?? due ?? { minutes: 0 }, period)}
        />
      </div>
      {before && <Aside>{t(only ? 'minutes.due.only' : 'minutes.due.onward', { month: name })}</Aside>}
    </>
  );
}

/** The first day that is owed. While the date is empty or half typed, it is the day that the records give. */
export function FirstDayField({ client, sessions }: Omit<DueEditorProps, 'month'>): ReactNode {
  const { t } = useWriter();
  const [typed, setTyped] = useState<string>();
  const first = firstDayDue(client, sessions);
  if (!first) return null;
  return (
    <div className={styles.dueFields} onBlur={() => setTyped(undefined)}>
      <TextField
        type="date"
        label={t('minutes.due.firstDay')}
        value={typed ?? first}
        onChange={(day) => {
          setTyped(day);
          void clients.update(client.id, { dueFrom: isDay(day) && isMonth(monthOf(day)) ? day : undefined });
        }}
      />
    </div>
  );
}

export function DueFields({ client }: { client: Client }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const sessions = useStored(() => sessionsOf(client.id), [client.id]);
  const [earlier, setEarlier] = useState<string>();
  if (!sessions) return null;

  const now = monthOf(localDay());
  const months = Array.from({ length: MONTHS_BACK }, (_, back) => addMonths(now, -1 - back));
  const changes = Object.keys(client.due ?? {})
    .sort()
    .map((from) => ({ month: monthText(writer, from), due: dueText(writer, client.due?.[from]) }))
    .filter(({ due }, at, all) => due !== all[at - 1]?.due);
  const hasPast = client.due && [...Object.keys(client.due), ...recordedDays(client, sessions)].some((at) => at < now);

  return (
    <div className={styles.due}>
      <DueEditor key={`${client.id} ${now}`} client={client} sessions={sessions} month={now} />
      <FirstDayField client={client} sessions={sessions} />
      {changes.length > 1 && <Aside>{changes.map((change) => t('minutes.due.from', change)).join(' ')}</Aside>}
      {(hasPast || earlier) && (
        <Target aria-expanded={Boolean(earlier)} onActivate={() => setEarlier(earlier ? undefined : months[0])}>
          {t(earlier ? 'common.done' : 'minutes.due.correct')}
        </Target>
      )}
      {earlier && (
        <>
          <div className={styles.dueFields}>
            <Select
              label={t('minutes.due.which')}
              value={earlier}
              options={months.map((value) => ({ value, label: monthText(writer, value) }))}
              onChange={setEarlier}
            />
          </div>
          <DueEditor key={`${client.id} ${earlier}`} client={client} sessions={sessions} month={earlier} />
        </>
      )}
    </div>
  );
}
