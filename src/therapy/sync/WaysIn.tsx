import type { ReactNode } from 'react';
import { useWords } from '../../words/useWords';
import { workspaceAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';

/** The two ways to a caseload that a hub has. */
export function WaysIn(): ReactNode {
  const { t } = useWords();
  return (
    <>
      <GoButton to={workspaceAddress('recover')} icon="download">
        {t('sync.recover.open')}
      </GoButton>
      <GoButton to={workspaceAddress('join')} icon="phone">
        {t('sync.join.open')}
      </GoButton>
    </>
  );
}
