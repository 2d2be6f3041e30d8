import type { ReactNode } from 'react';
import { useWords } from '../../words/useWords';
import { Desk } from './Desk';

export function Missing(): ReactNode {
  const { t } = useWords();
  return (
    <Desk title={t('clinic.missing.title')}>
      <p>{t('clinic.missing.text')}</p>
    </Desk>
  );
}
