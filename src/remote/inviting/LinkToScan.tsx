import type { ReactNode } from 'react';
import { QrCode } from '../../ui/QrCode';
import { NotSharedNote } from './InviteLink';
import styles from './inviting.module.css';

/** A link's QR code, with the other ways to pass it on beside it. */
export function LinkToScan({ link, label, children }: { link: string; label: string; children: ReactNode }): ReactNode {
  return (
    <>
      <NotSharedNote />
      <div className={styles.toScan}>
        <QrCode className={styles.qr} text={link} label={label} />
        <div className={styles.beside}>{children}</div>
      </div>
    </>
  );
}
