import type { ReactNode } from 'react';
import { Chicken } from '../ui/art/Chicken';
import { Egg } from '../ui/art/Egg';
import { classes } from '../ui/classes';
import { useWords } from '../words/useWords';
import { FLOCK_SIZE } from './flock';
import styles from './FlockRow.module.css';

/** The nine chickens; those to come are still eggs. */
export function FlockRow({ hatched, className }: { hatched: number; className?: string }): ReactNode {
  const { t } = useWords();
  return (
    <div className={classes(styles.flock, className)} role="img" aria-label={t('runner.flock', { hatched })}>
      {Array.from({ length: FLOCK_SIZE }, (_, hen) =>
        hen < hatched ? <Chicken key={hen} hen={hen} /> : <Egg key={hen} className={styles.egg} shell="#fffcf4" />,
      )}
    </div>
  );
}
