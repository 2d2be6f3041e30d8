import type { CSSProperties, ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Chicken } from '../../../ui/art/Chicken';
import { Icon, type IconName } from '../../../ui/art/Icon';
import { classes } from '../../../ui/classes';
import type { BoxSize } from '../../../ui/useBoxSize';
import type { Room } from '../../contract';
import { Choice } from '../../runner/Choice';
import styles from './Bench.module.css';

export interface Button {
  readonly id: string;
  readonly label: string;
  readonly icon: IconName | 'hen';
  readonly accent?: boolean;
}

const GAP = 12;
const NUDGES = ['left', 'right'];

const buttonSide = ({ minSide, height }: Room): number => Math.max(minSide, Math.min(68, height / 8));

/** The strip at the foot of the felt that the buttons take. */
const barHeight = (room: Room): number => Math.round(buttonSide(room) + 2 * GAP);

const barCapacity = (room: Room): number => Math.max(3, Math.floor((room.width - GAP) / (buttonSide(room) + GAP)));

/** What is left of the felt beside the buttons. Those that the bar has no room for take a column at the right. */
export function roomBeside(buttons: readonly Button[], room: Room): BoxSize {
  const column = buttons.length > barCapacity(room) ? buttonSide(room) + GAP : 0;
  return { width: room.width - column, height: Math.max(1, room.height - barHeight(room)) };
}

/** The nudge and drop buttons. */
export function Buttons({ buttons: all, room }: { buttons: readonly Button[]; room: Room }): ReactNode {
  const playful = useSettings().look === 'playful';
  const buttons = all.filter(({ id }) => playful || id !== 'hen');
  const side = buttonSide(room);
  const inBar = barCapacity(room);
  const wordy = buttons.filter(({ id }) => !NUDGES.includes(id));
  const letters = wordy.reduce((sum, { label }) => sum + label.length, 0);
  const showsWords = buttons.length * (side * 1.3 + GAP) + letters * Math.max(13, side / 5) < room.width;

  const draw = ({ id, label, icon, accent }: Button): ReactNode => (
    <Choice
      key={id}
      id={id}
      look={accent ? 'accent' : 'button'}
      label={label}
      repeats={NUDGES.includes(id)}
      className={styles.button}
      style={{ '--side': `${side}px` } as CSSProperties}
    >
      <span className={styles.icon} style={{ fontSize: side * 0.46 }}>
        {icon === 'hen' && playful ? (
          <Chicken width="1.6em" height="1.6em" />
        ) : (
          <Icon name={icon === 'hen' ? 'check' : icon} />
        )}
      </span>
      {showsWords && !NUDGES.includes(id) && label}
    </Choice>
  );

  return (
    <>
      <div className={classes(styles.bar, showsWords && styles.wordy)} style={{ height: barHeight(room), gap: GAP }}>
        {buttons.slice(0, inBar).map(draw)}
      </div>
      <div className={styles.column} style={{ bottom: barHeight(room) }}>
        {buttons.slice(inBar).map(draw)}
      </div>
    </>
  );
}
