import type { CSSProperties, ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Chicken } from '../../../ui/art/Chicken';
import { Icon, type IconName } from '../../../ui/art/Icon';
import { classes } from '../../../ui/classes';
import type { BoxSize } from '../../../ui/useBoxSize';
import type { BoardLimits } from '../../contract';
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

const buttonSide = ({ minSide, height }: BoardLimits): number => Math.max(minSide, Math.min(68, height / 8));

/** The strip at the foot of the felt that the buttons take. */
const barHeight = (limits: BoardLimits): number => Math.round(buttonSide(limits) + 2 * GAP);

const barCapacity = (limits: BoardLimits): number =>
  Math.max(3, Math.floor((limits.width - GAP) / (buttonSide(limits) + GAP)));

/** What is left of the felt beside the buttons. Buttons that do not fit in the bar take a column at the right. */
export function feltBeside(buttons: readonly Button[], limits: BoardLimits): BoxSize {
  const column = buttons.length > barCapacity(limits) ? buttonSide(limits) + GAP : 0;
  return { width: limits.width - column, height: Math.max(1, limits.height - barHeight(limits)) };
}

/** The nudge and drop buttons. */
export function Buttons({ buttons: all, limits }: { buttons: readonly Button[]; limits: BoardLimits }): ReactNode {
  const playful = useSettings().look === 'playful';
  const buttons = all.filter(({ id }) => playful || id !== 'hen');
  const side = buttonSide(limits);
  const inBar = barCapacity(limits);
  const wordy = buttons.filter(({ id }) => !NUDGES.includes(id));
  const letters = wordy.reduce((sum, { label }) => sum + label.length, 0);
  const showsWords = buttons.length * (side * 1.3 + GAP) + letters * Math.max(13, side / 5) < limits.width;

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
      <div className={classes(styles.bar, showsWords && styles.wordy)} style={{ height: barHeight(limits), gap: GAP }}>
        {buttons.slice(0, inBar).map(draw)}
      </div>
      <div className={styles.column} style={{ bottom: barHeight(limits) }}>
        {buttons.slice(inBar).map(draw)}
      </div>
    </>
  );
}
