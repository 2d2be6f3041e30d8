import type { ReactNode } from 'react';
import { addressForOthers } from '../../ui/hubInfo';
import { QrCode } from '../../ui/QrCode';
import { useWords } from '../../words/useWords';
import { JOIN_ADDRESS, tableAddress } from '../addresses';
import { InviteLink, NotSharedNote, SendLinkButtons } from '../inviting/InviteLink';
import type { Seen, TableLink } from '../useTable';
import { spaced } from './code';
import styles from './Invite.module.css';

interface InviteProps {
  table: TableLink;
  seen: Seen;
  /** A television is read from across the room, and sends no link. */
  onlyShown?: boolean;
}

/** The three ways in: a code to say, a QR code to scan and a link to send. */
export function Invite({ table, seen: { code }, onlyShown }: InviteProps): ReactNode {
  const { t } = useWords();
  const address = addressForOthers();
  const link = `${address}#${tableAddress(table.id)}`;

  return (
    <div className={styles.invite}>
      <NotSharedNote />
      <div className={styles.ways}>
        <div className={styles.say}>
          <p>{t('lobby.invite.where')}</p>
          <p className={styles.address} translate="no">
            {address.replace(/^https?:\/\/|\/[^/]*$/g, '')}
            <wbr />
            {JOIN_ADDRESS}
          </p>
          <p className={styles.code} translate="no">
            {spaced(code)}
          </p>
        </div>
        <QrCode className={styles.qr} text={link} label={t('lobby.invite.qr')} />
      </div>
      {!onlyShown && (
        <div className={styles.send}>
          <b>{t('lobby.invite.send')}</b>
          <InviteLink link={link} />
          <SendLinkButtons link={link} />
        </div>
      )}
    </div>
  );
}
