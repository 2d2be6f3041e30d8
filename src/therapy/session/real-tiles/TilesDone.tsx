import type { ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Chicken } from '../../../ui/art/Chicken';
import { Icon } from '../../../ui/art/Icon';
import { Felt } from '../../../ui/Felt';
import { Target } from '../../../ui/input/Target';
import { phrase } from '../../../words/phrase';
import { useWords } from '../../../words/useWords';
import { CalledPrompt } from './CalledPrompt';
import styles from './tiles.module.css';

export function TilesDone({ onNext }: { onNext(): void }): ReactNode {
  const { t } = useWords();
  const { look } = useSettings();
  return (
    <main className={styles.screen} data-finished="">
      <CalledPrompt prompt={phrase('runner.say.finished')} board={0} />
      <Felt className={styles.felt}>
        {look === 'playful' ? <Chicken className={styles.emblem} /> : <Icon name="check" className={styles.emblem} />}
      </Felt>
      <div className={styles.scores}>
        <Target look="accent" onActivate={onNext}>
          <Icon name="next" />
          {t('runner.next')}
        </Target>
      </div>
    </main>
  );
}
