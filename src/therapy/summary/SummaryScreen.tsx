import { useRef, type ReactNode } from 'react';
import { HANDS, isOwn } from '../../storage/item';
import { ASSISTANCE } from '../../storage/measures';
import type { Session } from '../../storage/records/session';
import { updateSession } from '../../storage/sessions';
import { dayOf } from '../../storage/tally';
import { Options } from '../../ui/fields/Options';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { isFromPath } from '../measures/conditions';
import { whyNotCounted, type Standing } from '../measures/goal';
import { awaitsMinutes } from '../measures/minutes';
import { taskResults } from '../measures/taskResults';
import { ServiceFields } from '../minutes/ServiceFields';
import { NotePanel } from '../notes/NotePanel';
import { AwaitedItems } from '../session/remote/LastItems';
import { goalName, goalStatus, notCountedText, verdictText } from '../wording/goalText';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import { clientAddress } from '../workspace/addresses';
import { DataTable } from '../workspace/DataTable';
import { Desk } from '../workspace/Desk';
import { GoButton } from '../workspace/GoButton';
import { Missing } from '../workspace/Missing';
import { Aside, Panel, Panels } from '../workspace/Panel';
import { BlockPanel } from './BlockPanel';
import { FindingPanel } from './FindingPanel';
import { ItemsPanel } from './ItemsPanel';
import { MemberTabs, NextMember } from './Members';
import { ResultsPanel } from './ResultsPanel';
import styles from './summary.module.css';
import { useBlocks } from './useBlocks';
import { useSessionRecords, type SessionRecords } from './useSessionRecords';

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
  const isWorked = ({ goal }: Standing): boolean => whyNotCounted(goal, session) !== 'notPlayed';
  const others = standings.filter((one) => !isWorked(one)).map(({ goal }) => goalName(writer, goal, standings));
  // Her own goals are among the findings, whole.
  const rows = standings
    .filter((one) => isWorked(one) && !isOwn(one.goal))
    .map(({ goal, progress, reading }) => [
      goalName(writer, goal, standings),
      reading ? verdictText(writer, goal, reading) : notCountedText(writer, goal, session),
      goalStatus(writer, goal, progress),
    ]);
  if (rows.length === 0 && (others.length === 0 || !standings.some(isWorked))) return null;
  const title = t('clinic.summary.goals');
  return (
    <Panel wide title={title}>
      {rows.length > 0 && (
        <DataTable
          wordy
          label={title}
          columns={[
            t('clinic.summary.goal'),
            t(session.home ? 'clinic.summary.nowAtHome' : 'clinic.summary.now'),
            t('clinic.summary.status'),
          ]}
          rows={rows}
        />
      )}
      {others.length > 0 && <Aside>{t('clinic.summary.notWorked', { goals: others.join('; ') })}</Aside>}
    </Panel>
  );
}

function Summary({ session, client, history, members, standings }: SessionRecords): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const read = useBlocks(session, history);
  const about = [
    t(session.home ? 'clinic.summary.homeTitle' : 'clinic.summary.title', { day: writer.day(dayOf(session), 'full') }),
    session.planName,
    !session.home && !session.endedAt && t('clinic.summary.unfinished'),
    client.sample && t('clinic.caseload.sample'),
  ];
  const isNewest = session.id === history.findLast(({ home, typed }) => !home && !typed)?.id;
  const results = taskResults(read?.blocks ?? []);
  const service = useRef<HTMLDivElement>(null);

  return (
    <Desk
      title={client.name}
      subtitle={dotted(about)}
      actions={
        <>
          {awaitsMinutes(session) && results.some(({ search }) => search) && (
            <Target
              className={styles.toMinutes}
              onActivate={() => service.current?.scrollIntoView({ block: 'center' })}
            >
              <Icon name="down" />
              {t('clinic.summary.toMinutes')}
            </Target>
          )}
          <GoButton to={clientAddress(client.id)}>{t('clinic.summary.clientPage')}</GoButton>
        </>
      }
      tabs={members.length > 1 && <MemberTabs members={members} sessionId={session.id} />}
    >
      {read && (
        <Panels>
          <AwaitedItems recordId={session.id} />
          {results.length > 0 && <ResultsPanel session={session} results={results} standings={standings} />}
          {read.findings.map((finding, index) => (
            <FindingPanel key={index} client={client} finding={finding} />
          ))}
          <Panel title={t(session.home ? 'clinic.note.homePractice' : 'clinic.summary.service')}>
            <div ref={service}>
              <ServiceFields session={session} client={client} />
            </div>
            <Judgments session={session} />
          </Panel>
          <NotePanel session={session} blocks={read.blocks} findings={read.findings} standings={standings}>
            <NextMember members={members} sessionId={session.id} />
          </NotePanel>
          <GoalsPanel session={session} standings={standings} />
          {read.blocks
            .filter((block) => !isOwn(block))
            .map((block, index) => {
              const ending = read.items.findLast(
                (item) => item.activity === block.activity && !isFromPath(item, session),
              );
              const final = !ending?.finding && ending?.level === block.level;
              return (
                <BlockPanel key={index} client={client} block={block} final={isNewest && final} home={session.home} />
              );
            })}
          <ItemsPanel
            session={session}
            standings={standings}
            items={read.items.filter(({ withdrawn }) => !withdrawn)}
          />
        </Panels>
      )}
    </Desk>
  );
}

export function SummaryScreen(): ReactNode {
  const records = useSessionRecords();
  if (records === undefined) return null;
  return records ? <Summary key={records.session.id} {...records} /> : <Missing />;
}
