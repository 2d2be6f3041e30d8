import { Fragment, useState, type ReactNode } from 'react';
import type { Preview } from '../../../storage/backup/restoring';
import { dayInWords } from '../../../storage/time';
import { Dialog } from '../../../ui/Dialog';
import { Toggle } from '../../../ui/fields/Options';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import styles from '../data.module.css';

const COUNTS = ['clients', 'sessions', 'items', 'goals', 'plans'] as const;

interface PreviewDialogProps {
  preview: Preview;
  /** Gets the ids of the deleted records that are wanted back. */
  onRestore(bringBack: string[]): void;
  onCancel(): void;
}

export function PreviewDialog({ preview, onRestore, onCancel }: PreviewDialogProps): ReactNode {
  const { t, language } = useWords();
  const { madeAt, clients, deletedRecords } = preview;
  const [chosen, setChosen] = useState<string[]>([]);
  const [withRecords, setWithRecords] = useState(false);
  const counts = { clients: clients.length, ...preview.counts };
  const deleted = clients.filter((client) => client.deleted);
  const names = clients.map((client) => client.name).sort(new Intl.Collator(language).compare);

  return (
    <Dialog
      title={t('data.restore.preview', { day: dayInWords(madeAt, language), time: madeAt.slice(11, 16) })}
      onClose={onCancel}
      actions={
        <>
          <Target onActivate={onCancel}>{t('common.cancel')}</Target>
          <Target look="accent" onActivate={() => onRestore(withRecords ? [...chosen, ...deletedRecords] : chosen)}>
            {t('data.restore.confirm')}
          </Target>
        </>
      }
    >
      <dl className={styles.counts}>
        {COUNTS.map((what) => (
          <Fragment key={what}>
            <dt>{t(`data.restore.counts.${what}`)}</dt>
            <dd>{counts[what].toLocaleString(language)}</dd>
          </Fragment>
        ))}
      </dl>
      <p className={styles.names}>{names.join(', ')}</p>
      {deleted.length + deletedRecords.length > 0 && <p className={styles.strong}>{t('data.restore.deleted')}</p>}
      {deleted.map(({ id, name }) => (
        <Toggle
          key={id}
          label={t('data.restore.bringClient', { name })}
          on={chosen.includes(id)}
          onChange={(on) => setChosen(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
        />
      ))}
      {deletedRecords.length > 0 && (
        <Toggle
          label={t('data.restore.bringRecords', { count: deletedRecords.length })}
          on={withRecords}
          onChange={setWithRecords}
        />
      )}
    </Dialog>
  );
}
