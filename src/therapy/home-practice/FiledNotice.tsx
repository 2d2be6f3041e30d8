import type { ReactNode } from 'react';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { goTo } from '../../ui/address';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { DoneText, ProblemText } from '../data/Messages';
import { clientAddress } from '../workspace/addresses';
import type { Filed } from './filing';

/** What became of results that were brought back. */
export function FiledNotice({ filed, onLeave }: { filed: Filed; onLeave?(): void }): ReactNode {
  const { t } = useWords();
  const clientId = 'clientId' in filed ? filed.clientId : '';
  const client = useStored(() => clients.get(clientId), [clientId]);
  if ('problem' in filed) return <ProblemText>{t(`practice.results.${filed.problem}`)}</ProblemText>;
  if (!client) return null;

  const { days, items } = filed;
  function open(): void {
    onLeave?.();
    goTo(clientAddress(clientId, 'sessions'));
  }
  return (
    <>
      <DoneText>
        {t(items > 0 ? 'practice.results.filed' : 'practice.results.already', { name: client.name, days, items })}
      </DoneText>
      <Row>
        <Target onActivate={open}>{t('practice.results.open')}</Target>
      </Row>
    </>
  );
}
