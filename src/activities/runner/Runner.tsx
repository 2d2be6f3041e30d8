import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { TARGET_MIN } from '../../settings/sizes';
import { classes } from '../../ui/classes';
import { useBoxSize, type BoxSize } from '../../ui/useBoxSize';
import { useWakeLock } from '../../ui/useWakeLock';
import { useWords } from '../../words/useWords';
import { isBoardOver } from '../run/run';
import { BoardFelt } from './BoardFelt';
import { Footer, NextButton } from './Footer';
import { Header } from './Header';
import { useMarkRow } from './markRow';
import { Message } from './Message';
import styles from './Runner.module.css';
import { useNarration } from './useNarration';
import { awaitsReady, usePacing } from './usePacing';
import type { RunControl } from './runControl';

const NARROW_UNDER = 600;

/** `short` has the words and buttons beside the felt, where above and below it they would leave only a slit. */
function shapeOf({ width, height }: BoxSize, target: number): 'wide' | 'narrow' | 'short' {
  if (height < 340 + 3.3 * target && width > 1.3 * height) return 'short';
  return width < NARROW_UNDER ? 'narrow' : 'wide';
}

export interface RunnerProps {
  control: RunControl;
  /** A dialog over the board. */
  children?: ReactNode;
  /** One more button beside Pause. With `data-spare` it is left out where it would need a second row. */
  extra?: ReactNode;
}

/** The screen of every activity: prompt, felt, feedback, progress, Pause and Hint. Words never move the felt. */
export function Runner({ control, extra, children }: RunnerProps): ReactNode {
  const { t } = useWords();
  const { size, input, side, advance, look } = useSettings();
  const { run, send, held } = control;
  const row = useMarkRow(run);
  const narration = useNarration(run, held);
  usePacing(control, narration);
  useWakeLock();
  const [measure, measured] = useBoxSize();
  const box = measured ?? { width: window.innerWidth, height: window.innerHeight };
  const shape = shapeOf(box, TARGET_MIN[size]);
  const room = [box.width, box.height, size, input, side, t('common.pause')].join();

  const reading = awaitsReady(run, narration);
  const awaitsNext = advance === 'tap' && run !== undefined && isBoardOver(run);
  const nextLabel = reading ? t('runner.ready') : awaitsNext ? t('runner.next') : undefined;

  return (
    <main className={styles.screen}>
      <div
        ref={measure}
        data-worded={reading || look === 'plain' || undefined}
        className={classes(styles.runner, styles[shape], shape !== 'wide' && styles.compact)}
      >
        <div className={styles.stage} data-stage="">
          <Header
            run={run}
            narration={narration}
            room={room}
            message={shape === 'wide' ? undefined : <Message control={control} row={row} />}
          />
          <BoardFelt control={control} speaking={narration.speaking} />
          {nextLabel && (
            <NextButton
              label={nextLabel}
              data-cue={reading && (run?.aids.errorless || run?.board.example) ? 'answer' : undefined}
              onActivate={() => send({ kind: reading ? 'elapse' : 'next' })}
            />
          )}
        </div>
        <Footer control={control} room={room} nextLabel={nextLabel}>
          {extra}
          {shape === 'wide' && <Message control={control} row={row} room={`${room} ${nextLabel}`} />}
        </Footer>
      </div>
      {children}
    </main>
  );
}
