import { useLayoutEffect, useState, type ReactNode } from 'react';
import { findActivity } from '../../../activities/catalog';
import type { Activity } from '../../../activities/contract';
import { stepGrade } from '../../../activities/run/grade';
import { THERAPIST_CUES, type Grade, type RunEvent, type TherapistCue } from '../../../activities/run/run';
import { GradeForm } from '../../../activities/runner/GradeForm';
import { isTallying } from '../../../session/advance';
import { openGoals } from '../../../session/ownTally';
import { isOnPath } from '../../../session/pathStep';
import type { RemoteStrip } from '../../../session/remote/awaiting';
import type { SessionControl } from '../../../session/screens/useSession';
import { seatNumbered, type OpenSession, type OwnGoal, type Seat } from '../../../session/session';
import { stripOf, type StripTask } from '../../../session/strip';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { announce } from '../../../ui/input/announce';
import { Target } from '../../../ui/input/Target';
import { Name } from '../../../ui/Name';
import { useWords } from '../../../words/useWords';
import { ClientPicture } from '../../workspace/ClientPicture';
import { CueGoalDialog } from './CueGoalDialog';
import { NoteDialog } from './NoteDialog';
import styles from './strip.module.css';
import { StripMenu } from './StripMenu';
import { isCounter, STRIP_KEYS, useStripKeys, type Command } from './useStripKeys';

/** The commands that go in one client's record. */
type Personal = TherapistCue | 'dontCount';

const activityOf = ({ activity }: StripTask): Activity => findActivity(activity) as Activity;

interface DialsDialogProps {
  task: StripTask;
  onApply(grade: Grade): void;
  onClose(): void;
}

function DialsDialog({ task, onApply, onClose }: DialsDialogProps): ReactNode {
  const { t } = useWords();
  const [grade, setGrade] = useState(task.grade);
  function apply(): void {
    onApply(grade);
    onClose();
  }
  const actions = (
    <>
      <Target onActivate={onClose}>{t('common.cancel')}</Target>
      <Target look="accent" onActivate={apply}>
        {t('runner.apply')}
      </Target>
    </>
  );
  return (
    <Dialog wide title={t('runner.grade')} onClose={onClose} actions={actions}>
      <GradeForm ofStep activity={activityOf(task)} grade={grade} limits={task.limits} onChange={setGrade} />
    </Dialog>
  );
}

interface StripProps {
  control: SessionControl;
  /** How the step stands, where it is played on another screen. */
  remote?: RemoteStrip;
  folded: boolean;
  onFold(folded: boolean): void;
}

/** The therapist's controls. Scanning and dwell pass them by, and their keys work while they are folded away. */
export function Strip({ control, remote, folded, onFold }: StripProps): ReactNode {
  const { t } = useWords();
  const { session, send } = control;
  const { seat, cues, leftOut, withItem, isGame, hasSkip, task } = remote ?? stripOf(session);
  const [dialog, setDialog] = useState<'dials' | 'note' | 'menu'>();
  const [unnamed, setUnnamed] = useState<Personal>();
  const [goalless, setGoalless] = useState<TherapistCue>();
  const close = (): void => setDialog(undefined);
  // A note covers no board on another screen, so the client there plays on.
  const covering = dialog !== undefined && !(remote && dialog === 'note');
  const held = covering || unnamed !== undefined || goalless !== undefined;
  useLayoutEffect(() => {
    if (!held) return;
    send({ kind: 'hold', why: 'dialog', on: true });
    return () => void send({ kind: 'hold', why: 'dialog', on: false });
  }, [held, send]);

  const announceCue = (cue: TherapistCue, after: OpenSession): void =>
    announce(`${t(`session.strip.${cue}`)} ${remote ? cues[cue] + 1 : stripOf(after).cues[cue]}`);

  function record(command: Personal, number: number | undefined): void {
    setUnnamed(number === undefined ? command : undefined);
    if (number === undefined) return;
    if (command === 'dontCount') return void send({ kind: 'dont-count', seat: number });
    announceCue(command, send({ kind: 'cue', cue: command, seat: number }));
  }

  function cueGoal(cue: TherapistCue, { number }: Seat, { activity }: OwnGoal): void {
    setGoalless(undefined);
    announceCue(cue, send({ kind: 'tally', seat: number, goal: activity, tap: { kind: 'cue', cue } }));
  }

  /** A cue marks a try down, so its goal is never guessed. */
  function cueOwn(cue: TherapistCue): void {
    const [only, another] = session.seats.flatMap((one) => openGoals(session, one).map((goal) => ({ one, goal })));
    if (another) setGoalless(cue);
    else if (only) cueGoal(cue, only.one, only.goal);
  }

  const tallying = isTallying(session);
  const hasLevels = !isGame && !tallying;
  const onPath = isOnPath(session);
  const graded = task?.going && !task.finding && !onPath && !remote?.levelHeld ? task : undefined;
  const toRun = (event: RunEvent) => (): void => void send({ kind: 'run', event });
  const canStep = (by: 1 | -1): boolean =>
    graded !== undefined && stepGrade(activityOf(graded), graded.grade, by).level !== graded.grade.level;
  const personal = (command: Personal): (() => void) | undefined =>
    task || !hasLevels ? () => record(command, seat) : undefined;
  const cueing = (cue: TherapistCue): (() => void) | undefined => (tallying ? () => cueOwn(cue) : personal(cue));
  const commands: Record<Command, (() => void) | undefined> = {
    easier: canStep(-1) ? toRun({ kind: 'easier', seat }) : undefined,
    dials: graded && (() => setDialog('dials')),
    harder: canStep(1) ? toRun({ kind: 'harder', seat }) : undefined,
    verbal: cueing('verbal'),
    visual: cueing('visual'),
    physical: cueing('physical'),
    dontCount: withItem.length > 0 ? personal('dontCount') : undefined,
    skip: hasSkip && task?.going && task.ready ? toRun({ kind: 'skip' }) : undefined,
    note: () => setDialog('note'),
    menu: () => setDialog('menu'),
    fold: () => onFold(!folded),
  };
  useStripKeys(commands);

  const button = (command: Command, mark: ReactNode, word: string = t(`session.strip.${command}`)): ReactNode => (
    <Target
      key={command}
      className={styles.button}
      data-command={command}
      title={t('session.strip.key', { key: STRIP_KEYS[command].toUpperCase() })}
      selected={command === 'dontCount' ? leftOut : undefined}
      disabled={!commands[command]}
      keypad={isCounter(command)}
      // The focus stays on the board, where a client's keys act.
      onMouseDown={(event) => event.preventDefault()}
      onActivate={() => commands[command]?.()}
    >
      <span className={styles.mark}>{mark}</span> <span className={styles.word}>{word}</span>
    </Target>
  );

  function levelWord(): string {
    if (!task) return t('session.strip.level');
    if (remote?.levelHeld === 'changing') return t('otherScreen.changingLevel');
    const { level } = task.grade;
    if (task.finding) return t('session.strip.finding', { level });
    return t(task.changed ? 'session.strip.changedLevel' : 'runner.level', { level });
  }

  const group = session.seats.length > 1;
  const title = group ? (seatNumbered(session, seat)?.name ?? t('session.strip.everyone')) : t('session.strip.title');
  return (
    <aside
      className={styles.strip}
      aria-label={t('session.strip.title')}
      data-unscanned=""
      data-size="standard"
      data-folded={folded || undefined}
      data-group={group || undefined}
      data-tallying={tallying || undefined}
    >
      {folded ? (
        button('fold', <Icon name="dials" />, t('session.strip.unfold'))
      ) : (
        <>
          <Name className={styles.title} name={title} among={group ? session.seats.map(({ name }) => name) : []} />
          {hasLevels &&
            !onPath && [
              button('easier', <Icon name="minus" />),
              button('dials', <Icon name="dials" />, levelWord()),
              button('harder', <Icon name="plus" />),
            ]}
          {THERAPIST_CUES.map((cue) => button(cue, cues[cue]))}
          {!tallying && button('dontCount', <Icon name="ban" />)}
          {hasSkip && button('skip', <Icon name="skip" />)}
          {button('note', <Icon name="pencil" />)}
          {button('menu', <Icon name="door" />)}
          {button('fold', <Icon name="close" />)}
        </>
      )}
      {unnamed && (
        <Dialog
          title={t(`session.strip.whose.${unnamed}`)}
          onClose={() => setUnnamed(undefined)}
          actions={
            <Target look="quiet" onActivate={() => setUnnamed(undefined)}>
              {t('common.cancel')}
            </Target>
          }
        >
          {session.seats.map(({ number, name, picture = '' }) => (
            <Target
              key={number}
              disabled={unnamed === 'dontCount' && !withItem.includes(number)}
              onActivate={() => record(unnamed, number)}
            >
              <ClientPicture picture={picture} size="2.2em" />
              <bdi>{name}</bdi>
            </Target>
          ))}
        </Dialog>
      )}
      {goalless && (
        <CueGoalDialog
          session={session}
          cue={goalless}
          onChoose={(one, goal) => cueGoal(goalless, one, goal)}
          onClose={() => setGoalless(undefined)}
        />
      )}
      {dialog === 'dials' && task && (
        <DialsDialog
          task={task}
          onApply={(chosen) => toRun({ kind: 'grade', grade: chosen, seat })()}
          onClose={close}
        />
      )}
      {dialog === 'note' && <NoteDialog control={control} seat={seat} onClose={close} />}
      {dialog === 'menu' && <StripMenu control={control} onFold={() => onFold(true)} onClose={close} />}
    </aside>
  );
}
