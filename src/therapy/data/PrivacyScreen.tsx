import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { workspaceAddress } from '../workspace/addresses';
import { Desk } from '../workspace/Desk';
import styles from './PrivacyScreen.module.css';

const TOPICS = [
  'kept',
  'where',
  'hub',
  'encryption',
  'access',
  'visible',
  'files',
  'home',
  'erasing',
  'limits',
] as const;

/** One printed page for a school's privacy officer. */
export function PrivacyScreen(): ReactNode {
  const { t } = useWords();
  return (
    <Desk
      ownHeading
      title={t('privacy.title')}
      back={workspaceAddress('data')}
      actions={
        <Target look="accent" onActivate={() => window.print()}>
          <Icon name="print" />
          {t('privacy.print')}
        </Target>
      }
    >
      <article className={styles.sheet}>
        <h2>{t('privacy.heading')}</h2>
        <p>{t('privacy.about')}</p>
        <dl>
          {TOPICS.map((topic) => (
            <div key={topic}>
              <dt>{t(`privacy.${topic}.title`)}</dt>
              <dd>{t(`privacy.${topic}.text`)}</dd>
            </div>
          ))}
        </dl>
        <p className={styles.disclaimer}>{t('privacy.noCertification')}</p>
        <p className={styles.address}>{t('privacy.address', { address: location.origin + location.pathname })}</p>
      </article>
    </Desk>
  );
}
