import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { CopyButton } from '../../ui/CopyButton';
import { addressForOthers, useHub } from '../../ui/hubInfo';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { QrCode } from '../../ui/QrCode';
import { useWords } from '../../words/useWords';
import { JOIN_ADDRESS, tableAddress } from '../addresses';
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
  const hub = useHub();
  const address = addressForOthers();
  const link = `${address}#${tableAddress(table.id)}`;
  // Closing the share sheet counts as a failure, and the link can still be copied.
  const share = (): void => void navigator.share({ text: link }).catch(() => undefined);

  return (
    <div className={styles.invite}>
      {typeof hub === 'object' && !hub.reachable && <p className={styles.note}>{t('lobby.invite.notShared')}</p>}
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
          <p className={styles.link} data-invite="" translate="no">
            {link}
          </p>
          <Row>
            {typeof navigator.share === 'function' && (
              <Target onActivate={share}>
                <Icon name="share" />
                {t('lobby.invite.share')}
              </Target>
            )}
            <CopyButton link={link} main={false} />
          </Row>
        </div>
      )}
    </div>
  );
}
