import type { CSSProperties, ReactNode } from 'react';
import type { Score } from '../../../activities/run/run';
import { SCORES } from '../../../session/screens/real-tiles/scores';
import type { Seat } from '../../../session/session';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { Name } from '../../../ui/Name';
import { useWords } from '../../../words/useWords';
import { ClientPicture } from '../../workspace/ClientPicture';
import styles from './tally.module.css';

/** Cards side by side, which wrap and scroll where there is no room for them all. */
export function Columns({ count, children }: { count: number; children: ReactNode }): ReactNode {
  return (
    <div className={styles.columns} data-count={count} style={{ '--count': count } as CSSProperties}>
      {children}
    </div>
  );
}

export function SeatName({ seat, seats }: { seat: Seat; seats: readonly Seat[] }): ReactNode {
  return (
    <h2 className={styles.who}>
      <ClientPicture picture={seat.picture ?? ''} size="2em" />
      <Name name={seat.name} among={seats.map(({ name }) => name)} />
    </h2>
  );
}

interface SeatColumnProps {
  seat: Seat;
  seats: readonly Seat[];
  /** It is this client's turn, or the keys act here. */
  marked?: boolean;
  children: ReactNode;
}

export function SeatColumn({ seat, seats, marked, children }: SeatColumnProps): ReactNode {
  return (
    <div role="group" className={styles.card} aria-label={seat.name} data-marked={marked || undefined}>
      <SeatName seat={seat} seats={seats} />
      {children}
    </div>
  );
}

interface ScoreButtonsProps {
  outcomes: Readonly<Record<Score, number>>;
  keyed: boolean;
  /** Every press counts, however quick. */
  keypad?: boolean;
  disabled?: boolean;
  onScore(score: Score): void;
}

/** Right, Cued and Missed, each with how often it has been given. */
export function ScoreButtons({ outcomes, keyed, keypad, disabled, onScore }: ScoreButtonsProps): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.buttons}>
      {SCORES.map(({ score, icon, key }) => (
        <Target
          key={score}
          look={score === 'right' ? 'accent' : 'button'}
          hotkey={keyed ? key : undefined}
          keypad={keypad}
          disabled={disabled}
          onActivate={() => onScore(score)}
        >
          <Icon name={icon} />
          {t(`session.tiles.${score}`)}
          <Times count={outcomes[score]} />
        </Target>
      ))}
    </div>
  );
}

/** It is not part of the button's name, which must hold still. */
export function Times({ count }: { count: number }): ReactNode {
  return <span className={styles.times} data-times={count || undefined} aria-hidden />;
}

/** "7 of 10": the trials that were right without a cue. */
export function Fraction({ outcomes: { right, cued, missed } }: Pick<ScoreButtonsProps, 'outcomes'>): ReactNode {
  const { t } = useWords();
  return (
    <output className={styles.figure}>{t('tally.fraction', { part: right, whole: right + cued + missed })}</output>
  );
}
