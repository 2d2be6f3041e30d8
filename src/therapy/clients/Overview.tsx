import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';

import { useStored } from '../../storage/useStored';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { LatestSearch } from '../summary/LatestSearch';
import { GoalPanel } from '../goals/GoalPanel';
import { goalsOf } from '../goals/goalsOf';
import { goalProgress, standingsAfter } from '../measures/goal';
import { NotePanel } from '../notes/NotePanel';
import { useBlocks } from '../summary/useBlocks';
import { clientAddress, goalAddress, summaryAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { Panel, Panels } from '../workspace/Panel';
import { SkillsPanel } from './SkillsPanel';

/** The report charts any range; this page keeps to what can be read at a glance. */
const CHARTED = 12;

export function Overview({ client, sessions }: { client: Client; sessions: readonly Session[] }): ReactNode {
  const { t } = useWords();
  const own = useStored(() => goalsOf(client.id), [client.id]);
  const latest = sessions.findLast(({ home }) => !home);
  const read = useBlocks(latest, sessions);
  if (!own) return null;
  const tracked = own.map((goal) => ({ goal, progress: goalProgress(goal, sessions) }));

  return (
    <Panels>
      {tracked.map(({ goal, progress }) => {
        const edit = <GoButton to={goalAddress(client.id, goal.id)}>{t('clinic.goal.edit')}</GoButton>;
        return (
          <GoalPanel
            key={goal.id}
            client={client}
            goal={goal}
            progress={progress}
            shown={progress.readings.slice(-CHARTED)}
            action={edit}
          />
        );
      })}
      <LatestSearch sessions={sessions} />
      <SkillsPanel client={client} sessions={sessions} goals={tracked} />
      {latest && read && (
        <NotePanel
          key={latest.id}
          session={latest}
          blocks={read.blocks}
          findings={read.findings}
          standings={standingsAfter(latest.id, sessions, own)}
        />
      )}
      <Panel wide title={t(latest ? 'clinic.client.next' : 'clinic.client.first')}>
        {!latest && <p>{t('clinic.client.firstSteps')}</p>}
        <Row>
          <GoButton to={clientAddress(client.id, 'skills')} icon="grid">
            {t('clinic.skills.title')}
          </GoButton>
          <GoButton to={goalAddress(client.id)} icon="plus">
            {t('clinic.goal.add')}
          </GoButton>
          <GoButton
            to={latest ? summaryAddress(latest.id) : clientAddress(client.id, 'settings')}
            icon={latest ? 'book' : 'dials'}
          >
            {t(latest ? 'clinic.client.lastSummary' : 'clinic.client.setUp')}
          </GoButton>
        </Row>
      </Panel>
    </Panels>
  );
}
