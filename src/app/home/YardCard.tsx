import type { ReactNode } from 'react';
import { giftsOf, hatchedHens } from '../../activities/flock';
import { FlockRow } from '../../activities/FlockRow';
import { useCurrentPlayer } from '../../storage/players';
import { goTo } from '../../ui/address';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import styles from './YardCard.module.css';
import { YardPicture } from './YardPicture';

/** A child's way in: Play starts a playtime, and the rest of the picture opens the yard. */
export function YardCard(): ReactNode {
  const { t } = useWords();
  const player = useCurrentPlayer();
  const name = player.name.trim();
  const title = name ? t('app.yardOf', { name }) : t('app.yard');
  return (
    <div className={styles.card}>
      <div className={styles.clip}>
        <div className={styles.scene}>
          <YardPicture hen={player.hen} gifts={giftsOf(player, player.hen)} />
        </div>
      </div>
      <Target look="roundAccent" className={styles.play} label={t('app.path')} onActivate={() => goTo('/path')}>
        <svg viewBox="0 0 100 100" aria-hidden>
          <path d="M39 30v40l34-20z" fill="currentColor" stroke="currentColor" strokeWidth="8" strokeLinejoin="round" />
        </svg>
      </Target>
      <Target look="bare" className={styles.yard} label={title} onActivate={() => goTo('/yard')}>
        <span className={styles.sign}>{title}</span>
      </Target>
      <FlockRow className={styles.flock} hatched={hatchedHens(player).length} />
    </div>
  );
}
