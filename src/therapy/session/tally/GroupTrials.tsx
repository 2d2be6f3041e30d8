import { useState, type ReactNode } from 'react';
import type { Trial } from '../../../activities/realTiles';
import { placeOf, playedBy } from '../../../activities/run/aroundTable';
import type { RunEvent, TileRun } from '../../../activities/run/run';
import { attemptMs } from '../../../activities/run/withTiles';
import { Timer } from '../../../activities/runner/Timer';
import { CalledPrompt } from '../../../session/screens/real-tiles/CalledPrompt';
import { servedByOneSet } from '../../../session/screens/real-tiles/SetUpCard';
import { Counter } from '../../../session/screens/real-tiles/TrialScreen';
import type { Seat } from '../../../session/session';
import { HANDS } from '../../../storage/item';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { Columns, SeatColumn } from './Columns';
import styles from './tally.module.css';
import { useNextKey } from './useNextKey';

interface GroupTrialsProps {
  run: TileRun;
  trial: Trial;
  seats: readonly Seat[];
  playedMs(): number;
  send(event: RunEvent): void;
}

function TrialColumn(props: GroupTrialsProps & { seat: number; keyed: boolean }): ReactNode {
  const { t } = useWords();
  const { run, trial, seat, keyed, playedMs, send } = props;
  const { hand, attempt } = placeOf(run, seat);
  const running = attempt?.startedAt !== undefined && attempt.stoppedAt === undefined;
  const saved = playedBy(run, seat).flatMap(({ value }) => value ?? []);
  const key = (name: string): string | undefined => (keyed ? name : undefined);
  const counter = (what: 'value' | 'drops', label: string, hotkey: string): ReactNode => (
    <Counter
      className={styles.counter}
      label={label}
      value={attempt?.[what] ?? 0}
      hotkey={key(hotkey)}
      onCount={(by) => send({ kind: 'count', what, by, seat })}
    />
  );
  return (
    <>
      <div className={styles.ways} role="group" aria-label={t('session.trial.hand')} data-hands="">
        {HANDS.map((one) => (
          <Target
            key={one}
            look="bare"
            label={t(`session.trial.${one}`)}
            selected={one === hand}
            onActivate={() => send({ kind: 'hand', hand: one, seat })}
          >
            {t(`tally.hands.${one}`)}
          </Target>
        ))}
      </div>
      {counter('value', t(`session.trial.${trial.counts}`), '1')}
      {counter('drops', t('session.trial.drops'), '2')}
      <Target
        label={t(running ? 'session.trial.stop' : 'session.trial.start')}
        hotkey={key('3')}
        selected={running || undefined}
        disabled={attempt?.stoppedAt !== undefined}
        onActivate={() => send({ kind: 'time-trial', seat })}
      >
        <Icon name={running ? 'pause' : 'play'} />
        <Timer className={undefined} read={() => (attempt ? attemptMs(attempt, playedMs()) : 0)} />
      </Target>
      <Target look="accent" hotkey={key('4')} disabled={!attempt} onActivate={() => send({ kind: 'save-trial', seat })}>
        <Icon name="check" />
        {t('common.save')}
      </Target>
      <output className={styles.aside}>{saved.length > 0 && t('tally.saved', { values: saved.join(', ') })}</output>
    </>
  );
}

/** Turning, stacking or toppling: each client has a count, drops, a hand and a clock of their own. */
export function GroupTrials(props: GroupTrialsProps): ReactNode {
  const { t } = useWords();
  const { run, trial, seats, send } = props;
  const [keyed, setKeyed] = useState(0);
  const usesKeys = useNextKey(() => setKeyed((keyed + 1) % seats.length));
  return (
    <main className={styles.screen} data-call={run.board} data-group="">
      <div className={styles.bar}>
        <CalledPrompt prompt={trial.prompt} board={0} />
        {servedByOneSet(trial) >= seats.length && (
          <Target
            data-unscanned=""
            data-size="standard"
            disabled={seats.every(({ number }) => placeOf(run, number).attempt)}
            onActivate={() => send({ kind: 'start-clocks' })}
          >
            <Icon name="play" />
            {t('tally.startClocks')}
          </Target>
        )}
      </div>
      <div className={styles.therapist} data-unscanned="" data-size="standard">
        <Columns count={seats.length}>
          {seats.map((seat, at) => (
            <SeatColumn key={seat.number} seat={seat} seats={seats} marked={usesKeys && at === keyed}>
              <TrialColumn {...props} seat={seat.number} keyed={at === keyed} />
            </SeatColumn>
          ))}
        </Columns>
      </div>
    </main>
  );
}
