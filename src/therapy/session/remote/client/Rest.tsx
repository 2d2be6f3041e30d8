import type { ReactNode } from 'react';
import { useSettings } from '../../../../settings/context';
import { Chicken } from '../../../../ui/art/Chicken';
import { Dialog } from '../../../../ui/Dialog';
import { useWords } from '../../../../words/useWords';
import styles from './client.module.css';

/** Covers the client's board while the therapist is in a dialog. */
export function Rest(): ReactNode {
  const { t } = useWords();
  const { look } = useSettings();
  return (
    <Dialog title={t('otherScreen.client.held')}>
      <div className={styles.rest}>
        {look === 'playful' && <Chicken className={styles.hen} />}
        <p>{t('otherScreen.client.rest')}</p>
      </div>
    </Dialog>
  );
}
