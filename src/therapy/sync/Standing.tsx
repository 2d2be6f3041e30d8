import type { ReactNode } from 'react';
import type { Syncing } from '../../remote/sync/status';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useUpdateHere } from '../../ui/outdated';
import { useWords } from '../../words/useWords';
import { workspaceAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { markOf } from '../workspace/markOfSync';
import { Panel } from '../workspace/Panel';
import { CheckCopy } from './CheckCopy';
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
    <Panel urgent={markOf(sync)?.needsHer} title={t(trouble ? `sync.trouble.${trouble}.title` : 'sync.on.title')}>
      <p>{t(trouble ? `sync.trouble.${trouble}.remedy` : 'sync.on.about')}</p>
      <p role="status">
        <b>
          {!trouble && isWhole && t('sync.on.whole')}
          {receiving && `${t('sync.on.receiving')} `}
          {waiting > 0 && `${t('sync.on.waiting', { count: waiting })} `}
          {devicesWaiting && t('sync.on.devicesWaiting')}
        </b>
      </p>
      {(trouble === 'full' || trouble === 'tooLarge') && (
        <Row>
          <GoButton to={workspaceAddress('data')} icon="download">
            {t('data.reminder.go')}
          </GoButton>
        </Row>
      )}
      {(!trouble || trouble === 'damaged') && <CheckCopy />}
      {trouble === 'update' && <UpdateButton />}
      {(trouble === 'needsInvitation' || trouble === 'stranger') && (
        <StartForm needsInvitation={trouble === 'needsInvitation'} needsCode={trouble === 'stranger'} />
      )}
    </Panel>
  );
}
