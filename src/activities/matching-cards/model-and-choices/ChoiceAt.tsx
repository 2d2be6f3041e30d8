import type { ReactNode } from 'react';
import { classes } from '../../../ui/classes';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import { Choice } from '../../runner/Choice';
import { boxAt } from '../../runner/OpenPlace';
import styles from './parts.module.css';
import { choiceId, type Round } from './round';

interface ChoiceAtProps {
  round: Round;
  /** Its place among the round's choices. */
  at: number;
  place: Place;
  /** The button's size in the tile's short sides, where it is more than the tile. */
  box?: { readonly width: number; readonly height: number };
  className?: string;
  /** Drawn in the tile's short sides, around its middle. */
  children: ReactNode;
}

const TILE = { width: 2, height: 1 };

/** One choice on the felt. It travels when its place changes, and fades once another has been found right. */
export function ChoiceAt({ round, at, place, box = TILE, className, children }: ChoiceAtProps): ReactNode {
  const { t } = useWords();
  const { width, height } = box;
  const settled = round.found && (at === round.answer ? styles.taken : styles.left);
  return (
    <div
      className={classes(styles.place, settled)}
      style={boxAt({ ...place, side: place.side * height }, width / height)}
    >
      <Choice
        id={choiceId(at)}
        className={classes(styles.choice, className)}
        label={t('visualDiscrimination.choice', { place: at + 1 })}
      >
        <svg className={styles.drawing} viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`} aria-hidden>
          {children}
        </svg>
      </Choice>
    </div>
  );
}
