import type { ReactNode } from 'react';
import { clients } from '../../../storage/shelves';
import { useStored } from '../../../storage/useStored';
import { goTo } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { Row } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import { DoneText, ProblemText } from '../../data/Messages';
import { clientAddress } from '../../workspace/addresses';
import { markSeen, useArrivals } from './arrivals';

/** Whose results have come by themselves, each a way to that client's sessions. */
export function ArrivalList({ onLeave }: { onLeave(): void }): ReactNode {
  const { t } = useWords();
  const { clientIds, waiting } = useArrivals();
  const named = useStored(() => clients.all(), [])?.filter(({ id }) => clientIds.includes(id)) ?? [];

  function open(id: string): void {
    markSeen([id]);
    onLeave();
    goTo(clientAddress(id, 'sessions'));
  }
  return (
    <>
      {named.length > 0 && (
        <>
          <DoneText>{t('practice.results.came')}</DoneText>
          <Row>
            {named.map(({ id, name }) => (
              <Target key={id} onActivate={() => open(id)}>
                <Icon name="check" />
                <bdi>{name}</bdi>
              </Target>
            ))}
          </Row>
        </>
      )}
      {waiting && <ProblemText>{t(`practice.results.waiting.${waiting}`)}</ProblemText>}
    </>
  );
}
