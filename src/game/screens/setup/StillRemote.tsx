import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { Row } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import { onOneDevice } from '../../match/setup';
import type { SetupFormProps } from './Presets';
import styles from './Setup.module.css';

/** Says that the last game's other devices are still in the set-up, and offers to take them out. */
export function StillRemote({ setup, onChange }: SetupFormProps): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.stillRemote}>
      <Row>
        <p>{t('game.setup.stillRemote')}</p>
        <Target onActivate={() => onChange(onOneDevice(setup))}>
          <Icon name="close" />
          {t('game.setup.oneDevice')}
        </Target>
      </Row>
    </div>
  );
}
