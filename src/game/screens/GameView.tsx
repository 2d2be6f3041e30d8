import { useEffect, useState, type ReactNode } from 'react';
import { useSettings, useSettingsLayer } from '../../settings/context';
import { Motion } from '../../ui/theme/Motion';
import { useWakeLock } from '../../ui/useWakeLock';
import { nextRound, seatToCount, seatWithScreen } from '../match/match';
import { isFinished, lastRound } from '../rules/game';
import type { Round } from '../rules/round';
import { Counting } from './end/Counting';
import { RoundEnd } from './end/RoundEnd';
import styles from './GameView.module.css';
import { Playing, type PlayingProps } from './play/Playing';

/** How long the last move stays in view before the count. */
const LINGER_MS = { relaxed: 2000, brisk: 1200, instant: 0 };

export interface GameViewProps extends PlayingProps {
  /** The main button after the last round. */
  onDone(): void;
  doneLabel: string;
  /** Buttons that leave the game, for the end of a round. */
  exits?: ReactNode;
}

/** A whole game, from the first deal to the winner. It fills the window unless `--game-height` is set. */
export function GameView({ onDone, doneLabel, exits, ...playing }: GameViewProps): ReactNode {
  const { match, onChange, lesson } = playing;
  const { pace } = useSettings();
  useWakeLock();
  const round = lastRound(match.game);
  const [settled, setSettled] = useState<Round>(round);
  const over = round.ending !== undefined && settled === round;
  const counter = over ? seatToCount(match) : undefined;
  useSettingsLayer('seat', match.supports[counter ?? seatWithScreen(match)]?.settings);

  useEffect(() => {
    if (!round.ending) return;
    const timer = setTimeout(() => setSettled(round), LINGER_MS[pace]);
    return () => clearTimeout(timer);
  }, [round, pace]);

  const finished = isFinished(match.game);
  return (
    <main className={styles.game}>
      {!over ? (
        <Motion>
          <Playing key={`${match.seed} ${round.number}`} {...playing} />
        </Motion>
      ) : counter !== undefined ? (
        <Counting
          key={counter}
          match={match}
          seat={counter}
          onCounted={() => onChange({ ...match, counted: [...match.counted, counter] })}
        />
      ) : (
        <RoundEnd
          game={match.game}
          teaching={lesson !== undefined}
          nextLabel={finished ? doneLabel : undefined}
          onNext={finished ? onDone : () => onChange(nextRound(match))}
          exits={exits}
        />
      )}
    </main>
  );
}
