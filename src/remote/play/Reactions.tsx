import type { ReactNode } from 'react';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { REACTIONS, type Reaction } from '../protocol';
import { Picture } from './pictures';
import styles from './TablePlay.module.css';

/** The few things that a player can say to the others. */
export function Reactions({ onReact }: { onReact(reaction: Reaction): void }): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.reactions} role="group" aria-label={t('remote.react')}>
      {REACTIONS.map((reaction) => (
        <Target key={reaction} data-reaction={reaction} onActivate={() => onReact(reaction)}>
          <Picture of={reaction} />
          {t(`remote.say.reactions.${reaction}`)}
        </Target>
      ))}
    </div>
  );
}
