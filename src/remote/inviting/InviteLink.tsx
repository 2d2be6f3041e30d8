import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { CopyButton } from '../../ui/CopyButton';
import { useHub } from '../../ui/hubInfo';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import styles from './inviting.module.css';

/** The link that another device opens. */
export function InviteLink({ link }: { link: string }): ReactNode {
  return (
    <p className={styles.link} data-invite="" translate="no">
      {link}
    </p>
  );
}

export function SendLinkButtons({ link }: { link: string }): ReactNode {
  const { t } = useWords();
  // Closing the share sheet counts as a failure, and the link can still be copied.
  const share = (): void => void navigator.share({ text: link }).catch(() => undefined);
  return (
    <Row>
      {typeof navigator.share === 'function' && (
        <Target onActivate={share}>
          <Icon name="share" />
          {t('lobby.invite.share')}
        </Target>
      )}
      <CopyButton link={link} main={false} />
    </Row>
  );
}

/** Says so if the link would open on no other device. */
export function NotSharedNote(): ReactNode {
  const { t } = useWords();
  const hub = useHub();
  return typeof hub === 'object' && !hub.reachable && <p className={styles.note}>{t('lobby.invite.notShared')}</p>;
}
