import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { useWords } from '../../words/useWords';
import { READY } from '../boards/remembering';
import { Choice } from './Choice';
import styles from './ReadyCover.module.css';

/** The button that begins a look. It lies where the tile will be shown, so the eyes are there already. */
export function ReadyCover({ box, className }: { box: CSSProperties; className?: string }): ReactNode {
  const { t } = useWords();
  return (
    <Choice id={READY} className={classes(styles.cover, className)} style={box} label={t('runner.ready')}>
      <span className={styles.badge}>
        <Icon name="eye" />
        {t('runner.ready')}
      </span>
    </Choice>
  );
}
