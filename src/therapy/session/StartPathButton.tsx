import type { ReactNode } from 'react';
import { PATH } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import { useWords } from '../../words/useWords';
import { clientAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';

export function StartPathButton({ client }: { client: Client }): ReactNode {
  const { t } = useWords();
  return (
    <GoButton to={`${clientAddress(client.id, 'start')}?activity=${PATH}`} icon="play">
      {t('skills.path.start')}
    </GoButton>
  );
}
