import { useLayoutEffect, useState, type ReactNode } from 'react';
import type { Activity, BoardLimits } from '../../../activities/contract';
import { dialsOf, filedLevel, fitGrade, stepGrade } from '../../../activities/run/grade';
import type { Grade, TherapistCue } from '../../../activities/run/run';
import { Icon } from '../../../ui/art/Icon';
import { announce } from '../../../ui/input/announce';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { useSitting } from '../useSitting';
import { THERAPIST_CUES, type CueCounts } from './cueCounts';
import { DialsDialog } from './DialsDialog';
import { NoteDialog } from './NoteDialog';
import styles from './strip.module.css';
import { StripMenu } from './StripMenu';
import { STRIP_KEYS, useStripKeys, type Command } from './useStripKeys';

export interface StripProps {
  /** The game has no levels. */
  grading?: { activity: Activity; grade: Grade; limits?: BoardLimits; onChange?(grade: Grade): void };
  /** In a group, the seat that the strip now acts on. */
  seat?: number;
  cues: CueCounts;
  onCue?(cue: TherapistCue): void;
  /** Whether the item that "don't count" means is already left out. */
  uncounted: boolean;
  onDontCount(): void;
  onSkip?(): void;
  /** One of the strip's dialogs has opened or closed. */
  onHold(held: boolean): void;
  /** Files what is in hand, before the step or the session is left. */
  onStop(): void;
  onEndStep(): void;
}

/** The therapist's controls. Scanning and dwell pass them by, and their keys work while they are folded away. */
export function Strip(props: StripProps): ReactNode {
  const { grading, seat, cues, onCue, uncounted, onDontCount, onSkip, onHold, onStop, onEndStep } = props;
  const { t } = useWords();
  const { folded, setFolded, members } = useSitting();
  const [dialog, setDialog] = useState<'dials' | 'note' | 'menu'>();
  const close = (): void => setDialog(undefined);
  const held = dialog !== undefined;
  useLayoutEffect(() => onHold(held), [held, onHold]);

  function regrade(by: 1 | -1): (() => void) | undefined {
    if (!grading?.onChange) return undefined;
    const grade = stepGrade(grading.activity, grading.grade, by);
    return grade === grading.grade ? undefined : () => grading.onChange?.(grade);
  }
  function logCue(cue: TherapistCue): (() => void) | undefined {
    if (!onCue) return undefined;
    return () => {
      onCue(cue);
      announce(`${t(`session.strip.${cue}`)} ${cues[cue] + 1}`);
    };
  }
  const commands: Record<Command, (() => void) | undefined> = {
    easier: regrade(-1),
    dials: grading?.onChange && (() => setDialog('dials')),
    harder: regrade(1),
    verbal: logCue('verbal'),
    visual: logCue('visual'),
    physical: logCue('physical'),
    dontCount: onDontCount,
    skip: onSkip,
    note: () => setDialog('note'),
    menu: () => setDialog('menu'),
    fold: () => setFolded(!folded),
  };
  useStripKeys(commands);

  const button = (command: Command, mark: ReactNode, word: string = t(`session.strip.${command}`)): ReactNode => (
    <Target
      key={command}
      className={styles.button}
      data-command={command}
      title={t('session.strip.key', { key: STRIP_KEYS[command].toUpperCase() })}
      selected={command === 'dontCount' ? uncounted : undefined}
      disabled={!commands[command]}
      // The focus stays on the board, where a client's keys act.
      onMouseDown={(event) => event.preventDefault()}
      onActivate={() => commands[command]?.()}
    >
      <span className={styles.mark}>{mark}</span> <span className={styles.word}>{word}</span>
    </Target>
  );

  function levelWord({ activity, grade, limits }: NonNullable<StripProps['grading']>): string {
    const played = limits ? fitGrade(activity, grade, limits).dials : dialsOf(activity, grade);
    const custom = filedLevel(activity, grade, played) === null;
    return t(custom ? 'session.strip.changedLevel' : 'runner.level', { level: grade.level });
  }

  const owner = members.length > 1 ? members[seat ?? -1]?.client.name : undefined;
  return (
    <aside
      className={styles.strip}
      aria-label={t('session.strip.title')}
      data-unscanned=""
      data-size="standard"
      data-folded={folded || undefined}
    >
      {folded ? (
        button('fold', <Icon name="dials" />, t('session.strip.unfold'))
      ) : (
        <>
          <bdi className={styles.title}>{owner ?? t('session.strip.title')}</bdi>
          {grading && [
            button('easier', <Icon name="minus" />),
            button('dials', <Icon name="dials" />, levelWord(grading)),
            button('harder', <Icon name="plus" />),
          ]}
          {THERAPIST_CUES.map((cue) => button(cue, cues[cue]))}
          {button('dontCount', <Icon name="ban" />)}
          {grading && button('skip', <Icon name="skip" />)}
          {button('note', <Icon name="pencil" />)}
          {button('menu', <Icon name="door" />)}
          {button('fold', <Icon name="close" />)}
        </>
      )}
      {dialog === 'dials' && grading && <DialsDialog {...grading} onClose={close} />}
      {dialog === 'note' && <NoteDialog seat={seat} onClose={close} />}
      {dialog === 'menu' && <StripMenu onStop={onStop} onEndStep={onEndStep} onClose={close} />}
    </aside>
  );
}
