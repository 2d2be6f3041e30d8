import type { ReactNode } from 'react';
import type { Syncing } from '../../remote/sync/status';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useUpdateHere } from '../../ui/outdated';
import { useWords } from '../../words/useWords';
import { Panel } from '../workspace/Panel';
import { StartForm } from './StartForm';

function UpdateButton(): ReactNode {
  const { t } = useWords();
  useUpdateHere();
  return (
    <Row>
      <Target look="accent" onActivate={() => location.reload()}>
        <Icon name="again" />
        {t('sync.update')}
      </Target>
    </Row>
  );
}

/** How a synced caseload stands, and the remedy for whatever is wrong. */
export function Standing({ sync }: { sync: Syncing }): ReactNode {
  const { t } = useWords();
  const { trouble, waiting, receiving, devicesWaiting } = sync;
  const isWhole = waiting === 0 && !receiving && !devicesWaiting;
  return (
    <Panel title={t(trouble ? `sync.trouble.${trouble}.title` : 'sync.on.title')}>
      <p>{t(trouble ? `sync.trouble.${trouble}.remedy` : 'sync.on.about')}</p>
      <p role="status">
        <b>
          {!trouble && isWhole && t('sync.on.whole')}
          {receiving && `${t('sync.on.receiving')} `}
          {waiting > 0 && `${t('sync.on.waiting', { count: waiting })} `}
          {devicesWaiting && t('sync.on.devicesWaiting')}
        </b>
      </p>
      {trouble === 'update' && <UpdateButton />}
      {(trouble === 'needsInvitation' || trouble === 'stranger') && (
        <StartForm needsInvitation={trouble === 'needsInvitation'} needsCode={trouble === 'stranger'} />
      )}
    </Panel>
  );
}
