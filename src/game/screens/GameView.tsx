import { useEffect, useState, type ReactNode } from 'react';
import { useSettings, useSettingsLayer } from '../../settings/context';
import type { InputMethod } from '../../storage/item';
import { useWakeLock } from '../../ui/useWakeLock';
import { NO_SEAT } from '../match/view';
import { isFinished } from '../rules/game';
import { Counting } from './end/Counting';
import { RoundEnd, type RoundEndProps } from './end/RoundEnd';
import styles from './GameView.module.css';
import { Playing, type PlayingProps } from './play/Playing';

/** How long the last move stays in view before the count. */
const LINGER_MS = { relaxed: 2000, brisk: 1200, instant: 0 };

export interface GameViewProps extends PlayingProps {
  /** Asks the host to deal, since no screen may know a deal. A screen that only follows the game has no such button. */
  onNextRound: ((method: InputMethod) => void) | undefined;
  /** The main button after the last round. */
  onDone: (() => void) | undefined;
  doneLabel: string;
  /** Buttons that leave the game, for the menu at the end of a round. A function is given the way to close that. */
  exits?: RoundEndProps['exits'];
}

/** One seat's view of a game, from the first deal to the winner. The game fills the window unless `--game-height` is set. */
export function GameView({ onNextRound, onDone, doneLabel, exits, ...playing }: GameViewProps): ReactNode {
  const { view, send, lesson, company } = playing;
  const { pace } = useSettings();
  useWakeLock();
  const endedRound = view.ending && view.roundNumber;
  const [settledRound, setSettledRound] = useState(endedRound);
  const over = endedRound !== undefined && settledRound === endedRound && !company?.counting;
  const counting = over ? view.counting : undefined;
  useSettingsLayer('seat', (counting ?? view).settings);

  useEffect(() => {
    if (endedRound === undefined) return;
    const timer = setTimeout(() => setSettledRound(endedRound), LINGER_MS[pace]);
    return () => clearTimeout(timer);
  }, [endedRound, pace]);

  const finished = isFinished(view.finished);
  return (
    <main className={styles.game}>
      {!over ? (
        <Playing key={view.roundNumber} {...playing} />
      ) : counting ? (
        <Counting key={counting.seat} view={view} task={counting} send={send} status={company?.status} />
      ) : (
        <RoundEnd
          game={view.finished}
          teaching={lesson !== undefined}
          nextLabel={finished ? doneLabel : undefined}
          onNext={finished ? onDone && (() => onDone()) : onNextRound}
          company={company}
          unattended={view.seat === NO_SEAT}
          exits={exits}
        />
      )}
    </main>
  );
}
