import type { CSSProperties, ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { Hen } from '../../ui/art/Hen';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import type { Place } from '../boards/arrange';
import { useBoard } from '../runner/boardContext';
import { Choice } from '../runner/Choice';
import styles from './Speaker.module.css';

interface SpeakerProps {
  /** One of the turn's `spoken` choices. */
  id: string;
  place: Place;
  /** How many sides wide it is, where a square is too narrow for a word. */
  across?: number;
  hen: number;
  /** What she says, written for those who read. */
  text: string;
  /** Hers was the right answer. */
  chosen?: boolean;
}

/** An answer that is a word. A hen says it, so that it is chosen by ear. */
export function Speaker({ id, place: { x, y, side }, across = 1, hen, text, chosen }: SpeakerProps): ReactNode {
  const playful = useSettings().look === 'playful';
  const speaking = useBoard((board) => board.speaking === id);
  const style = {
    left: x - (side * across) / 2,
    top: y - side / 2,
    '--side': `${side}px`,
    '--across': across,
    '--letters': Math.max(2, text.length),
  };
  return (
    <Choice
      id={id}
      look={chosen ? 'accent' : 'button'}
      label={text}
      className={classes(styles.speaker, playful && styles.withHen, speaking && styles.speaking)}
      style={style as CSSProperties}
    >
      <span className={styles.word}>
        <span>{text}</span>
      </span>
      {playful ? (
        <Hen className={styles.hen} hen={hen} mood={chosen ? 'happy' : speaking ? 'talk' : 'idle'} />
      ) : (
        <Icon name="speaker" />
      )}
    </Choice>
  );
}
