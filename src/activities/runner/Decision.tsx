import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { useWords } from '../../words/useWords';
import type { Area } from '../boards/arrange';
import { Choice } from './Choice';
import styles from './Decision.module.css';

interface Option {
  readonly id: string;
  readonly picture: ReactNode;
  readonly name: string;
}

/** Big buttons over the tray, for a question about the tile in hand. */
export function Decision({ area, options }: { area: Area; options: readonly Option[] }): ReactNode {
  return (
    <div className={styles.decision} style={{ top: area.top, height: area.height }}>
      {options.map(({ id, picture, name }) => (
        <Choice key={id} id={id} look="button" className={styles.option}>
          <span className={styles.picture}>{picture}</span>
          {name}
        </Choice>
      ))}
    </div>
  );
}

/** The buttons that answer `wayRound`. */
export function TurnOrKeep({ area }: { area: Area }): ReactNode {
  const { t } = useWords();
  const options = [
    { id: 'turn', picture: <Icon name="again" />, name: t('common.say.turn') },
    { id: 'keep', picture: <Icon name="check" />, name: t('common.say.keep') },
  ];
  return <Decision area={area} options={options} />;
}
