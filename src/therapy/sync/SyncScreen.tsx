import { useEffect, type ReactNode } from 'react';
import { syncNow } from '../../remote/sync/syncNow';
import { useHub } from '../../ui/hubInfo';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { PrivacyButton } from '../data/PrivacyButton';
import { useLock } from '../lock/useLock';
import { Desk } from '../workspace/Desk';
import { markOf } from '../workspace/markOfSync';
import { Panel, Panels } from '../workspace/Panel';
import { useSyncStatus } from '../workspace/useSyncStatus';
import { AddDevice } from './AddDevice';
import { DeviceList } from './DeviceList';
import { EraseFromHubButton, StopButton } from './Leaving';
import { Standing } from './Standing';
import { StartForm } from './StartForm';
import { WaysIn } from './WaysIn';

export function SyncScreen(): ReactNode {
  const { t } = useWords();
  const hub = useHub();
  const lock = useLock();
  const sync = useSyncStatus();
  const isOn = sync.at === 'on';
  // Whoever has just mended a trouble comes here to see whether it worked.
  useEffect(() => void syncNow(), []);
  if (!isOn && (hub === undefined || hub === 'none')) {
    return (
      <Desk title={t('sync.title')} mark="none">
        <p>{t(hub ? 'sync.noHub' : 'common.loading')}</p>
      </Desk>
    );
  }

  const ownMachine = typeof hub === 'object' && Boolean(hub.ownMachine);
  const off = sync.at === 'removed' ? 'removed' : 'off';
  return (
    <Desk title={t('sync.title')} mark="none">
      <Panels>
        {isOn ? (
          <>
            <Standing sync={sync} />
            <Panel title={t('sync.device.title')}>
              <DeviceList devices={sync.devices} inTrouble={markOf(sync)?.needsHer} />
              <AddDevice />
            </Panel>
          </>
        ) : (
          <Panel title={t(sync.at === 'starting' ? 'lock.working' : `sync.${off}.title`)}>
            <p>
              {t(`sync.${off}.about`)} {ownMachine && !lock && t('sync.off.byItself')}
            </p>
            <StartForm needsInvitation={!ownMachine} needsCode={'needsCode' in sync && sync.needsCode} />
          </Panel>
        )}
        <Panel title={t(lock ? 'sync.ways.another' : 'sync.ways.title')}>
          <p>
            {t('sync.ways.about')} {lock && t('sync.ways.setAside')}
          </p>
          <Row>
            <WaysIn />
          </Row>
        </Panel>
        <Panel wide={!isOn} title={t('sync.sees.title')}>
          <p>{t('sync.sees.about')}</p>
          <p>{t('sync.sees.trust')}</p>
          <Row>
            <PrivacyButton />
          </Row>
        </Panel>
        {isOn && (
          <Panel wide title={t('sync.stop.title')}>
            <Row>
              <StopButton />
              <EraseFromHubButton />
            </Row>
          </Panel>
        )}
      </Panels>
    </Desk>
  );
}
