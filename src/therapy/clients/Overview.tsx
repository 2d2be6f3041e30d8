import type { ReactNode } from 'react';
import { isOwn } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import type { Session } from '../../storage/records/session';

import { useStored } from '../../storage/useStored';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { LatestSearch } from '../summary/LatestSearch';
import { ClientGoals } from '../goals/ClientGoals';
import { goalsOf } from '../goals/goalsOf';
import { goalProgress, standingsAfter } from '../measures/goal';
import { lastToWriteUp } from '../measures/lastToWriteUp';
import { ClientMinutes } from '../minutes/ClientMinutes';
import { NotePanel } from '../notes/NotePanel';
import { useBlocks } from '../summary/useBlocks';
import { clientAddress, goalAddress, summaryAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { Panel, Panels } from '../workspace/Panel';
import { SkillsPanel } from './SkillsPanel';

export function Overview({ client, sessions }: { client: Client; sessions: readonly Session[] }): ReactNode {
  const { t } = useWords();
  const own = useStored(() => goalsOf(client.id), [client.id]);
  const latest = lastToWriteUp(sessions);
  const read = useBlocks(latest, sessions);
  if (!own) return null;
  const tracked = own.map((goal) => ({ goal, progress: goalProgress(goal, sessions) }));
  const wasSeen = latest !== undefined || sessions.some(({ minutes }) => minutes);

  return (
    <Panels>
      <ClientGoals client={client} tracked={tracked} />
      <LatestSearch sessions={sessions} />
      <ClientMinutes client={client} sessions={sessions} />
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
      <Panel wide title={t(wasSeen ? 'clinic.client.next' : 'clinic.client.first')}>
        {!wasSeen && !own.some(isOwn) && <p>{t('clinic.client.firstSteps')}</p>}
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
