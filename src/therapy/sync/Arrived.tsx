import type { ReactNode } from 'react';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { goTo } from '../../ui/address';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { DoneText, ProblemText } from '../data/Messages';
import { CASELOAD, workspaceAddress } from '../workspace/addresses';
import { useSyncStatus } from '../workspace/useSyncStatus';
import { DeviceList } from './DeviceList';
import { Receiving } from './Receiving';

/** Waits for the records of a caseload that this device has just joined. */
export function Arrived(): ReactNode {
  const { t } = useWords();
  const sync = useSyncStatus();
  const count = useStored(async () => (await clients.all()).filter(({ sample }) => !sample).length, []);
  const leadTo = (address: string) => () => goTo(address, { replace: true });

  if (sync.at === 'removed' || (sync.at === 'on' && sync.trouble)) {
    return (
      <>
        <ProblemText>{t('sync.arrive.held')}</ProblemText>
        <Target onActivate={leadTo(workspaceAddress('sync'))}>{t('sync.title')}</Target>
      </>
    );
  }
  if (sync.at !== 'on' || sync.receiving || count === undefined) return <Receiving clients={count} />;
  return (
    <>
      <DoneText>{t('sync.arrive.done', { count })}</DoneText>
      <p>{t('sync.arrive.fromNow')}</p>
      <DeviceList onlyEarlier devices={sync.devices} />
      <Target look="accent" onActivate={leadTo(CASELOAD)}>
        {t('sync.arrive.open')}
      </Target>
    </>
  );
}
