import type { ReactNode } from 'react';
import { isBackupDue, isMisdated, lastBackupTime } from '../../storage/backup/lastBackup';
import { dayInWords } from '../../storage/time';
import { useStored } from '../../storage/useStored';
import { goTo } from '../../ui/address';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import styles from './data.module.css';

export function BackupReminder(): ReactNode {
  const { t, language } = useWords();
  const last = lastBackupTime();
  if (!useStored(() => isBackupDue(), [last])) return null;
  return (
    <div className={styles.reminder}>
      <p>
        {last
          ? t(`data.reminder.${isMisdated(last) ? 'misdated' : 'old'}`, { day: dayInWords(last, language) })
          : t('data.reminder.none')}
      </p>
      <Target onActivate={() => goTo('/therapist/data')}>{t('data.reminder.go')}</Target>
    </div>
  );
}
