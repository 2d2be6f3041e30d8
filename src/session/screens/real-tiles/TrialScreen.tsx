import type { ReactNode } from 'react';
import type { Trial } from '../../../activities/realTiles';
import type { RunEvent, TileRun } from '../../../activities/run/run';
import { attemptMs } from '../../../activities/run/withTiles';
import { Timer } from '../../../activities/runner/Timer';
import { HANDS } from '../../../storage/item';
import { Icon } from '../../../ui/art/Icon';
import { Options } from '../../../ui/fields/Options';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { CalledPrompt } from './CalledPrompt';
import styles from './tiles.module.css';

interface CounterProps {
  label: string;
  value: number;
  hotkey: string | undefined;
  className?: string | undefined;
  onCount(by: 1 | -1): void;
}

export function Counter({ label, value, hotkey, className = styles.counter, onCount }: CounterProps): ReactNode {
  const { t } = useWords();
  return (
    <div className={className} role="group" aria-label={label}>
      <b>{label}</b>
      <Target label={t('session.trial.fewer')} keypad disabled={value === 0} onActivate={() => onCount(-1)}>
        <Icon name="minus" />
      </Target>
      <output>{value}</output>
      <Target label={t('session.trial.more')} keypad hotkey={hotkey} onActivate={() => onCount(1)}>
        <Icon name="plus" />
      </Target>
    </div>
  );
}

interface TrialScreenProps {
  run: TileRun;
  trial: Trial;
  progress: ReactNode;
  playedMs(): number;
  send(event: RunEvent): void;
}

const ICONS = { start: 'play', stop: 'pause', save: 'check' } as const;

/** In-hand turning, stacking or toppling: a count, drops, the time and the hand, for each trial. */
export function TrialScreen({ run, trial, progress, playedMs, send }: TrialScreenProps): ReactNode {
  const { t } = useWords();
  const { board, hand, attempt = { value: 0, drops: 0 } } = run;
  const stage = attempt.startedAt === undefined ? 'start' : attempt.stoppedAt === undefined ? 'stop' : 'save';
  const needsHand = stage === 'save' && !hand;
  const action = t(`session.trial.${needsHand ? 'chooseHand' : stage}`);
  const counter = (what: 'value' | 'drops', label: string, hotkey: string): ReactNode => (
    <Counter label={label} value={attempt[what]} hotkey={hotkey} onCount={(by) => send({ kind: 'count', what, by })} />
  );
  return (
    <main className={styles.screen} data-call={board}>
      <CalledPrompt prompt={trial.prompt} board={board} />
      <div className={styles.trial} data-unscanned="" data-size="standard">
        <Options
          label={t('session.trial.hand')}
          value={hand}
          options={HANDS.map((value) => ({ value, label: t(`session.trial.${value}`) }))}
          onChange={(chosen) => send({ kind: 'hand', hand: chosen })}
        />
        <div className={styles.counters}>
          {counter('value', t(`session.trial.${trial.counts}`), '1')}
          {counter('drops', t('session.trial.drops'), '2')}
        </div>
        <div className={styles.status}>
          <p>{progress}</p>
          <Timer className={styles.timer} read={() => attemptMs(attempt, playedMs())} />
        </div>
        <div className={styles.scores}>
          <Target
            look="accent"
            label={action}
            hotkey="3"
            disabled={needsHand}
            onActivate={() => send({ kind: stage === 'save' ? 'save-trial' : 'time-trial' })}
          >
            <Icon name={ICONS[stage]} />
            {action}
          </Target>
        </div>
      </div>
    </main>
  );
}
