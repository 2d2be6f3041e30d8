import type { ReactNode } from 'react';
import { readFolder } from '../../storage/backup/folder';
import { backupReminder } from '../../storage/backup/lastBackup';
import { dayInWords } from '../../storage/time';
import { useStored } from '../../storage/useStored';
import { classes } from '../../ui/classes';
import { useWords } from '../../words/useWords';
import { workspaceAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { isKeptOnHub, useSyncStatus } from '../workspace/useSyncStatus';
import { FolderButton } from './backup/FolderButton';
import { useLastBackup } from './backup/useLastBackup';
import styles from './data.module.css';

/** Says that a backup is due, or that the folder is getting none. */
export function BackupReminder(): ReactNode {
  const { t, language } = useWords();
  const due = useStored(() => backupReminder(), [useLastBackup()]);
  const folder = useStored(readFolder, []);
  const sync = useSyncStatus();
  if (folder?.trouble) {
    return (
      <div className={styles.reminder}>
        <p>{t(`data.reminder.folder.${folder.trouble}`, { name: folder.handle.name })}</p>
        <FolderButton folder={folder} />
      </div>
    );
  }
  if (!due || folder === undefined || sync.at === 'starting') return null;
  const isKept = isKeptOnHub(sync);
  const syncedWithNone = isKept ? 'sync.noBackup' : 'sync.noBackupInTrouble';
  return (
    <div className={classes(styles.reminder, isKept && styles.calm)}>
      <p>
        {due.why === 'none'
          ? t(sync.at === 'on' ? syncedWithNone : 'data.reminder.none')
          : t(`data.reminder.${due.why}`, { day: dayInWords(due.time, language) })}
      </p>
      <GoButton to={workspaceAddress('data')}>{t('data.reminder.go')}</GoButton>
    </div>
  );
}
