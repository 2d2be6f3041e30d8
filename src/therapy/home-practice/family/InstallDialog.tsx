import { useState, type ReactNode } from 'react';
import { CopyButton } from '../../../ui/CopyButton';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { InstallSteps } from '../../../ui/install/InstallSteps';
import { useWords } from '../../../words/useWords';
import { moveParcel } from '../links/links';
import { thisAddress } from '../links/publicAddress';
import styles from '../practice.module.css';
import { ShareFileButton } from '../ShareFileButton';
import { everythingKept } from './taking';

/** An installed app starts at the home screen with nothing saved, so the family carries its practice across. */
export function InstallDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const [{ link, fits }] = useState(() => moveParcel(thisAddress(), everythingKept()));
  const by = fits === 'file' ? 'file' : 'link';
  return (
    <Dialog
      long
      title={t('practice.install.title')}
      onClose={onClose}
      actions={<Target onActivate={onClose}>{t('common.close')}</Target>}
    >
      <section className={styles.tight}>
        <h3>{t(`practice.install.take.${by}`)}</h3>
        <p>{t('practice.install.holds')}</p>
        {by === 'file' ? <ShareFileButton main name="move" link={link} /> : <CopyButton link={link} />}
      </section>
      <section className={styles.tight}>
        <h3>{t('practice.install.add')}</h3>
        <InstallSteps />
      </section>
      <section className={styles.tight}>
        <h3>{t('practice.install.bring')}</h3>
        <p>{t(`practice.install.put.${by}`)}</p>
      </section>
    </Dialog>
  );
}
