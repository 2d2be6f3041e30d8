import { useState, type ReactNode } from 'react';
import { lastBackupTime } from '../../../storage/backup/lastBackup';
import { dayInWords } from '../../../storage/time';
import { Card } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import { BackupForm } from './BackupForm';

export function BackupCard(): ReactNode {
  const { t, language } = useWords();
  const [last, setLast] = useState(lastBackupTime);
  return (
    <Card title={t('data.backup.title')}>
      <p>
        {t('data.backup.about')}{' '}
        {last ? t('data.backup.last', { day: dayInWords(last, language) }) : t('data.backup.never')}
      </p>
      <BackupForm onSaved={setLast} />
    </Card>
  );
}
