import type { CSSProperties, ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Chicken } from '../../../ui/art/Chicken';
import { Icon, type IconName } from '../../../ui/art/Icon';
import { useTextSize } from '../../../ui/theme/useTextSize';
import type { BoxSize } from '../../../ui/useBoxSize';
import { useFitting } from '../../../ui/useFitting';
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

/** From roomy to tight: each word beside its picture; under it; only on the button that acts; nowhere. */
const WAYS = ['beside', 'under', 'main', 'wordless'];

/** Tells the style sheet the first way in which the buttons stay clear of both edges of their strip. */
function fitWords(strip: HTMLElement): void {
  const isInside = ({ offsetLeft, offsetWidth }: HTMLElement): boolean =>
    offsetLeft >= 2 && offsetLeft + offsetWidth <= strip.clientWidth - 2;
  for (const way of WAYS) {
    strip.dataset.words = way;
    if ([...strip.querySelectorAll('button')].every(isInside)) return;
  }
}

/** The nudge and drop buttons. */
export function Buttons({ buttons: all, limits }: { buttons: readonly Button[]; limits: BoardLimits }): ReactNode {
  const playful = useSettings().look === 'playful';
  const buttons = all.filter(({ id }) => playful || id !== 'hen');
  const side = buttonSide(limits);
  const inBar = barCapacity(limits);
  const room = [limits.width, side, useTextSize(), ...buttons.map(({ label }) => label)].join();
  const bar = useFitting<HTMLDivElement>(fitWords, room);
  const column = useFitting<HTMLDivElement>(fitWords, room);

  const draw = ({ id, label, icon, accent }: Button): ReactNode => (
    <Choice
      key={id}
      id={id}
      look={accent ? 'accent' : 'button'}
      label={label}
      repeats={NUDGES.includes(id)}
      className={styles.button}
      data-main={id === 'drop' || accent || undefined}
      style={{ '--side': `${side}px` } as CSSProperties}
    >
      <span className={styles.icon}>
        {icon === 'hen' && playful ? (
          <Chicken width="1.6em" height="1.6em" />
        ) : (
          <Icon name={icon === 'hen' ? 'check' : icon} />
        )}
      </span>
      {!NUDGES.includes(id) && <span className={styles.word}>{label}</span>}
    </Choice>
  );

  return (
    <>
      <div ref={bar} className={styles.bar} style={{ height: barHeight(limits) }}>
        {buttons.slice(0, inBar).map(draw)}
      </div>
      <div ref={column} className={styles.column} style={{ bottom: barHeight(limits), width: side + GAP }}>
        {buttons.slice(inBar).map(draw)}
      </div>
    </>
  );
}
