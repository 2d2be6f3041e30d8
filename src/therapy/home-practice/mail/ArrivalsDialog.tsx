import type { ReactNode } from 'react';
import { clients } from '../../../storage/shelves';
import { useStored } from '../../../storage/useStored';
import { goTo } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { Row } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import { ProblemText } from '../../data/Messages';
import { clientAddress } from '../../workspace/addresses';
import { markSeen, useArrivals } from './arrivals';

/** Whose results have come by themselves, each a way to that client's sessions. */
export function ArrivalsDialog({ onClose, onBring }: { onClose(): void; onBring(): void }): ReactNode {
  const { t } = useWords();
  const { clientIds, waiting } = useArrivals();
  const named = useStored(() => clients.all(), [])?.filter(({ id }) => clientIds.includes(id));
  if (!named) return null;

  const leaveBy = (leave: () => void) => (): void => {
    markSeen(clientIds);
    leave();
  };
  function open(id: string): void {
    markSeen([id]);
    onClose();
    goTo(clientAddress(id, 'sessions'));
  }
  const actions = (
    <>
      <Target onActivate={leaveBy(onBring)}>{t('practice.results.bring')}</Target>
      <Target look="accent" onActivate={leaveBy(onClose)}>
        {t('common.close')}
      </Target>
    </>
  );
  return (
    <Dialog title={t('practice.results.title')} onClose={leaveBy(onClose)} actions={actions}>
      {named.length > 0 && (
        <>
          <p>{t('practice.results.came')}</p>
          <Row>
            {named.map(({ id, name }) => (
              <Target key={id} onActivate={() => open(id)}>
                <bdi>{name}</bdi>
                <Icon name="next" />
              </Target>
            ))}
          </Row>
        </>
      )}
      {waiting && <ProblemText>{t(`practice.results.waiting.${waiting}`)}</ProblemText>}
    </Dialog>
  );
}
