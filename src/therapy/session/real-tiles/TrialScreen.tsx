import { useEffect, useState, type ReactNode } from 'react';
import { HANDS } from '../../../storage/records/session';
import { Icon } from '../../../ui/art/Icon';
import { Options } from '../../../ui/fields/Options';
import { Target } from '../../../ui/input/Target';
import { createStopwatch } from '../../../ui/stopwatch';
import { useWords } from '../../../words/useWords';
import { CalledPrompt } from './CalledPrompt';
import type { Measured } from './table';
import styles from './tiles.module.css';
import type { Trial } from './trials';

interface CounterProps {
  label: string;
  value: number;
  hotkey: string;
  onChange(change: (value: number) => number): void;
}

function Counter({ label, value, hotkey, onChange }: CounterProps): ReactNode {
  const { t } = useWords();
  return (
    <div className={styles.counter} role="group" aria-label={label}>
      <b>{label}</b>
      <Target
        label={t('session.trial.fewer')}
        disabled={value === 0}
        onActivate={() => onChange((last) => Math.max(0, last - 1))}
      >
        <Icon name="minus" />
      </Target>
      <output>{value}</output>
      <Target label={t('session.trial.more')} hotkey={hotkey} onActivate={() => onChange((last) => last + 1)}>
        <Icon name="plus" />
      </Target>
    </div>
  );
}

interface TrialScreenProps {
  trial: Trial;
  board: number;
  progress: string;
  held: boolean;
  onSave(measured: Measured): void;
}

function TrialForm({
  trial,
  progress,
  held,
  hand,
  onSave,
}: TrialScreenProps & Partial<Pick<Measured, 'hand'>>): ReactNode {
  const { t } = useWords();
  const [stopwatch] = useState(createStopwatch);
  const [stage, setStage] = useState<'start' | 'stop' | 'save'>('start');
  const [seconds, setSeconds] = useState(0);
  const [value, setValue] = useState(0);
  const [drops, setDrops] = useState(0);
  const timing = stage === 'stop' && !held;

  useEffect(() => {
    if (!timing) return;
    stopwatch.setRunning(true);
    const timer = setInterval(() => setSeconds(Math.floor(stopwatch.read() / 1000)), 200);
    return () => {
      stopwatch.setRunning(false);
      clearInterval(timer);
    };
  }, [timing, stopwatch]);

  function act(): void {
    if (stage !== 'save') setStage(stage === 'start' ? 'stop' : 'save');
    else if (hand) onSave({ value, drops, ms: stopwatch.read(), hand });
  }

  const needsHand = stage === 'save' && !hand;
  return (
    <>
      <div className={styles.counters}>
        <Counter label={t(`session.trial.${trial.counts}`)} value={value} hotkey="1" onChange={setValue} />
        <Counter label={t('session.trial.drops')} value={drops} hotkey="2" onChange={setDrops} />
      </div>
      <div className={styles.status}>
        <p>{progress}</p>
        <b role="timer" className={styles.timer}>
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
        </b>
      </div>
      <div className={styles.scores}>
        <Target look="accent" hotkey="3" disabled={needsHand} onActivate={act}>
          <Icon name={({ start: 'play', stop: 'pause', save: 'check' } as const)[stage]} />
          {t(`session.trial.${needsHand ? 'chooseHand' : stage}`)}
        </Target>
      </div>
    </>
  );
}

/** In-hand turning, stacking or toppling: a count, drops, the time and the hand, for each trial. */
export function TrialScreen(props: TrialScreenProps): ReactNode {
  const { t } = useWords();
  const [hand, setHand] = useState<Measured['hand']>();
  return (
    <main className={styles.screen} data-call={props.board}>
      <CalledPrompt prompt={props.trial.prompt} board={props.board} />
      <div className={styles.trial} data-unscanned="" data-size="standard">
        <Options
          label={t('session.trial.hand')}
          value={hand}
          options={HANDS.map((value) => ({ value, label: t(`session.trial.${value}`) }))}
          onChange={setHand}
        />
        <TrialForm key={props.board} {...props} hand={hand} />
      </div>
    </main>
  );
}
