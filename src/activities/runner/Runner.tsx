import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { Icon, type IconName } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { RestButton } from '../../ui/input/RestButton';
import { Target, type TargetProps } from '../../ui/input/Target';
import { PhraseText } from '../../ui/PhraseText';
import { useBoxSize } from '../../ui/useBoxSize';
import { useShrinkToFit } from '../../ui/useShrinkToFit';
import { useWakeLock } from '../../ui/useWakeLock';
import { useWords } from '../../words/useWords';
import { cuesOf } from '../run/cues';
import { isBoardOver, turnOf } from '../run/run';
import { BoardFelt } from './BoardFelt';
import { PointingHand } from './PointingHand';
import { Progress } from './Progress';
import styles from './Runner.module.css';
import { useNarration } from './useNarration';
import { usePacing } from './usePacing';
import type { RunControl } from './runControl';

const NARROW_UNDER = 600;

export interface RunnerProps {
  control: RunControl;
  /** A dialog over the board. */
  children?: ReactNode;
  /** One more button beside Pause. */
  extra?: ReactNode;
}

/** A footer button, which keeps only its picture where room is short. */
export function FooterButton({
  icon,
  label,
  children,
  ...rest
}: TargetProps & { icon: IconName; label: string }): ReactNode {
  return (
    <Target {...rest} label={label} className={styles.button}>
      <Icon name={icon} />
      <span className={styles.buttonWord}>{label}</span>
      {children}
    </Target>
  );
}

/** The screen of every activity: prompt, felt, feedback, progress, Pause and Hint. */
export function Runner({ control, extra, children }: RunnerProps): ReactNode {
  const { t, text } = useWords();
  const { size, speech, speechVolume } = useSettings();
  const { activity, run, send, held, pause, playedMs } = control;
  const { repeat, silence } = useNarration(run, held);
  usePacing(control, silence);
  useWakeLock();
  const [measure, box] = useBoxSize();
  const turn = run && turnOf(run);

  const width = box?.width ?? window.innerWidth;
  const narrow = width < NARROW_UNDER;
  const lesson = run?.feedback?.tone === 'teach' ? run.feedback.phrase : undefined;
  // Browsers play no sound before the first touch.
  const audible = speech === 'on' && speechVolume > 0 && navigator.userActivation?.hasBeenActive !== false;
  const choosing = turn?.kind === 'choose' && run !== undefined && !isBoardOver(run);
  const asking = [width, box?.height, size, turn && text(turn.prompt)].join();
  const telling = [asking, run?.board.example, lesson && text(lesson)].join();
  const pointsAtUndo = run && cuesOf(run).pointsAtUndo;
  const headerRef = useShrinkToFit<HTMLDivElement>(narrow ? telling : asking);
  const messageRef = useShrinkToFit<HTMLDivElement>(telling);

  const message = (
    <div ref={narrow ? undefined : messageRef} className={styles.message}>
      {lesson ? (
        <p className={styles.lesson} data-feedback="teach">
          <PhraseText phrase={lesson} {...turn?.promptLook} />
        </p>
      ) : (
        run && <Progress run={run} playedMs={playedMs} />
      )}
    </div>
  );

  return (
    <main className={styles.screen}>
      <div
        ref={measure}
        className={classes(styles.runner, narrow && styles.narrow)}
        data-wordless={width < { standard: 900, large: 1000, huge: 1400 }[size] || undefined}
      >
        <div className={styles.stage} data-stage="">
          <div ref={headerRef} className={styles.header}>
            <div className={styles.promptLine}>
              <Target
                look={narrow ? 'bare' : 'roundAccent'}
                className={styles.repeat}
                data-scan-last=""
                label={t('runner.repeat')}
                onActivate={repeat}
              >
                <span className={styles.speaker}>
                  <Icon name="speaker" />
                </span>
              </Target>
              <h1 className={styles.prompt} data-prompt="">
                {turn?.spokenOnly && audible
                  ? t('runner.listen')
                  : turn && <PhraseText phrase={turn.prompt} {...turn.promptLook} />}
              </h1>
            </div>
            {narrow && message}
          </div>
          <BoardFelt control={control} />
        </div>
        <div className={styles.footer}>
          <FooterButton icon="pause" label={t('common.pause')} hotkey="Escape" onActivate={pause} />
          <RestButton />
          {extra}
          {!narrow && message}
          {/* Undo keeps its place at levels without it, so that the buttons beside it hold still. */}
          {activity.hasUndo && (
            <FooterButton
              icon="undo"
              label={t('runner.undo')}
              look={pointsAtUndo ? 'accent' : 'button'}
              data-cue={pointsAtUndo ? 'answer' : undefined}
              data-absent={!(run && activity.hasUndo(run.board.dials)) || undefined}
              disabled={!(choosing && turn.canUndo)}
              onActivate={() => send({ kind: 'undo' })}
            >
              {pointsAtUndo && <PointingHand fromAbove />}
            </FooterButton>
          )}
          <FooterButton
            icon="hint"
            label={t('common.hint')}
            disabled={!choosing}
            onActivate={() => send({ kind: 'hint' })}
          />
        </div>
      </div>
      {children}
    </main>
  );
}
