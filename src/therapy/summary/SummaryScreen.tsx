import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { ASSISTANCE } from '../../storage/measures';
import type { Client } from '../../storage/records/client';
import type { Goal } from '../../storage/records/goal';
import { HANDS } from '../../storage/item';
import type { Session } from '../../storage/records/session';
import { getSession, sessionsOf, sessionsOfGroup, updateSession } from '../../storage/sessions';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { Options } from '../../ui/fields/Options';

import { SearchPanel } from '../charts/SearchPanel';
import { goalsOf } from '../goals/goalsOf';
import { goalName, goalStatus, verdictText } from '../wording/goalText';
import { isFromPath } from '../measures/conditions';
import { standingsAfter, whyNotCounted, type Standing } from '../measures/goal';
import { dayOf } from '../../storage/tally';

import { NotePanel } from '../notes/NotePanel';
import { useWriter } from '../wording/useWriter';
import { clientAddress, summaryAddress } from '../workspace/addresses';
import { Desk } from '../workspace/Desk';
import { GoButton } from '../workspace/GoButton';
import { Missing } from '../workspace/Missing';
import { Panel, Panels } from '../workspace/Panel';
import { DataTable } from '../workspace/DataTable';
import { BlockPanel } from './BlockPanel';
import { FindingPanel } from './FindingPanel';
import { ItemsPanel } from './ItemsPanel';
import styles from './summary.module.css';
import { useBlocks } from './useBlocks';

interface Records {
  session: Session;
  client: Client;
  history: Session[];
  goals: Goal[];
  /** The other clients of a group. */
  others: { sessionId: string; name: string }[];
}

async function readRecords(sessionId: string): Promise<Records | null> {
  const session = await getSession(sessionId);
  const client = session && (await clients.get(session.clientId));
  if (!session || !client) return null;
  const others: Records['others'] = [];
  for (const { id, clientId } of session.groupId ? await sessionsOfGroup(session.groupId) : []) {
    const other = id !== sessionId && (await clients.get(clientId));
    if (other) others.push({ sessionId: id, name: other.name });
  }
  return { session, client, others, history: await sessionsOf(client.id), goals: await goalsOf(client.id) };
}

/** The therapist's own judgments. A second tap takes a choice back. */
function Judgments({ session }: { session: Session }): ReactNode {
  const { t } = useWriter();
  const choose = <Key extends 'assistance' | 'hand'>(key: Key, value: Session[Key]): void =>
    void updateSession(session.id, { [key]: value === session[key] ? undefined : value });
  return (
    <div className={styles.judgments} data-screen-only>
      <Options
        label={t('clinic.measures.assistance.name')}
        value={session.assistance}
        options={ASSISTANCE.map((value) => ({ value, label: t(`clinic.assistance.${value}`) }))}
        onChange={(value) => choose('assistance', value)}
      />
      <Options
        label={t('clinic.summary.hand')}
        value={session.hand}
        options={HANDS.map((value) => ({ value, label: t(`clinic.hands.${value}`) }))}
        onChange={(value) => choose('hand', value)}
      />
    </div>
  );
}

function GoalsPanel({ session, standings }: { session: Session; standings: readonly Standing[] }): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const rows = standings.map(({ goal, progress, reading }) => [
    goalName(writer, goal, standings),
    reading
      ? verdictText(writer, goal, reading)
      : t(`clinic.summary.notTowardsGoal.${whyNotCounted(goal, session)}`, {
          level: goal.lowestLevel,
          items: goal.fewestItems,
        }),
    goalStatus(writer, goal, progress),
  ]);
  const title = t('clinic.summary.goals');
  return (
    <Panel wide title={title}>
      <DataTable
        wordy
        label={title}
        columns={[t('clinic.summary.goal'), t('clinic.summary.now'), t('clinic.summary.status')]}
        rows={rows}
      />
    </Panel>
  );
}

function Summary(records: Records): ReactNode {
  const { session, client, history, others } = records;
  const writer = useWriter();
  const { t } = writer;
  const read = useBlocks(session, history);
  const standings = standingsAfter(session.id, history, records.goals);
  const day = dayOf(session);
  const about = [
    t('clinic.summary.title', { day: writer.day(day, 'full') }),
    session.planName,
    !session.home && !session.endedAt && t('clinic.summary.unfinished'),
    client.sample && t('clinic.caseload.sample'),
  ];
  const isNewest = session.id === history.findLast(({ home }) => !home)?.id;

  return (
    <Desk
      title={client.name}
      subtitle={about.filter(Boolean).join(' · ')}
      actions={
        <>
          {others.map(({ sessionId, name }) => (
            <GoButton key={sessionId} to={summaryAddress(sessionId)} icon="people" style={{ overflowWrap: 'anywhere' }}>
              <bdi>{name}</bdi>
            </GoButton>
          ))}
          <GoButton to={clientAddress(client.id)}>{t('clinic.summary.clientPage')}</GoButton>
        </>
      }
    >
      {read && (
        <Panels>
          <NotePanel session={session} blocks={read.blocks} findings={read.findings} standings={standings}>
            <Judgments session={session} />
          </NotePanel>
          {standings.length > 0 && <GoalsPanel session={session} standings={standings} />}
          {read.findings.map((finding, index) => (
            <FindingPanel key={index} client={client} finding={finding} />
          ))}
          {read.blocks.map((block, index) => {
            const ending = read.items.findLast(
              (item) => item.activity === block.activity && !isFromPath(item, session),
            );
            const final = !ending?.finding && ending?.level === block.level;
            return <BlockPanel key={index} client={client} block={block} final={isNewest && final} />;
          })}
          {read.blocks.map((block, index) => (
            <SearchPanel key={index} block={block} day={day} detailed />
          ))}
          <ItemsPanel session={session} items={read.items} />
        </Panels>
      )}
    </Desk>
  );
}

export function SummaryScreen(): ReactNode {
  const { sessionId = '' } = useParams();
  const records = useStored(() => readRecords(sessionId), [sessionId]);
  if (records === undefined) return null;
  return records ? <Summary key={sessionId} {...records} /> : <Missing />;
}
