import { useCallback, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Activity } from '../../../activities/contract';
import { isOpenItemMeant } from '../../../activities/run/advance';
import { isBoardOver } from '../../../activities/run/answer';
import { turnOf } from '../../../activities/run/deal';
import { leftOnBoard } from '../../../activities/run/record';
import type { Grade, Run, RunPlan } from '../../../activities/run/run';
import { Finish } from '../../../activities/runner/Finish';
import { Runner } from '../../../activities/runner/Runner';
import { useRun } from '../../../activities/runner/useRun';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { gradeOf, runPlanOf, storedGrade } from '../../../session/steps';
import { Frame } from '../Frame';
import { seatGrades, sharesClue } from '../group/seats';
import { cuesGiven, THERAPIST_CUES } from '../strip/cueCounts';
import { Strip } from '../strip/Strip';
import { useSitting } from '../useSitting';
import { PausedDialog } from './PausedDialog';
import { useCueLog } from './useCueLog';
import { useStepClock, useStepStart, type StepProps } from './useStep';

type ActivityStepProps = StepProps & { activity: Activity };

const isUncounted = (run: Run): boolean => !(isOpenItemMeant(run) ? run.open : run.items.at(-1))?.counted;

function ActivityRun({ activity, onRedeal, ...props }: ActivityStepProps & { onRedeal(): void }): ReactNode {
  const { at, step } = props;
  const { t } = useWords();
  const { members, file, changeStep } = useSitting();
  const { earlier, length, seed } = useStepStart(props);
  const seats = members.length > 1 ? seatGrades(activity, members, at) : undefined;
  const [plan] = useState((): RunPlan => {
    const alone = runPlanOf(activity, seats?.[0] ?? gradeOf(activity, step, members[0].client), length, seed);
    return seats ? { ...alone, seats, items: Infinity } : alone;
  });
  const control = useRun(plan, {
    minutes: length.unit === 'minutes' ? length.amount : undefined,
    onItem: (item) => file({ ...item, step: at }),
  });
  const { run, send, now, paused, setPaused } = control;
  const finished = run?.finished ?? false;

  // Unfound targets stand as missed until they are found, so that closing the page does not hide them.
  const noted = useRef<Run>(undefined);
  function noteUnfound(): void {
    if (!run || noted.current === run) return;
    const unfound = leftOnBoard(run, now());
    if (unfound.length > 0) noted.current = run;
    for (const item of unfound) file({ ...item, step: at });
  }
  useLayoutEffect(noteUnfound);
  const clock = useStepClock(props, !paused && !finished, noteUnfound);
  const logCue = useCueLog(props);

  const [stopped, setStopped] = useState(false);
  const marked = useRef(false);
  useLayoutEffect(() => {
    if (!finished || stopped || marked.current) return;
    marked.current = true;
    if (run?.items.length) changeStep(at, { status: 'done' });
  });

  const [stripHolds, setStripHolds] = useState(false);
  const hold = useCallback(
    (held: boolean): void => {
      setStripHolds(held);
      setPaused(held);
    },
    [setPaused],
  );
  function stop(): void {
    setStopped(true);
    send({ kind: 'stop' });
    clock.save();
  }

  const seat = run && seats && (turnOf(run).seat ?? run.items.at(-1)?.seat);
  function regrade(grade: Grade): void {
    if (!run) return;
    changeStep(at, { reached: storedGrade(grade) }, seats && !sharesClue(step, seats.length) ? (seat ?? 0) : undefined);
    if (seats) {
      clock.save();
      return onRedeal();
    }
    const dropsOpenItem = !isBoardOver(run) && leftOnBoard(run, now()).length === 0;
    send({ kind: 'grade', grade });
    // Cues that were given stay given, although the item they were for is put away.
    for (const cue of dropsOpenItem ? THERAPIST_CUES : []) {
      for (let given = 0; given < run.open.cues[cue]; given++) send({ kind: 'cue', cue });
    }
  }

  const ofSeat = [...earlier, ...(run?.items ?? [])].filter((item) => item.seat === seat);
  const strip = (
    <Strip
      grading={{
        activity,
        grade: seats?.[seat ?? 0] ?? run?.grade ?? plan,
        limits: run?.limits,
        onChange: finished ? undefined : regrade,
      }}
      seat={seat}
      cues={cuesGiven(run && !finished ? [...ofSeat, run.open] : ofSeat)}
      onCue={(cue) => {
        logCue(cue, seat);
        send({ kind: 'cue', cue });
      }}
      uncounted={run !== undefined && isUncounted(run)}
      onDontCount={() => send({ kind: 'dont-count' })}
      onSkip={finished ? undefined : () => send({ kind: 'skip' })}
      onHold={hold}
      onStop={stop}
      onEndStep={clock.close}
    />
  );

  if (stopped) return null;
  if (run?.finished) {
    return (
      <Frame strip={strip}>
        <Finish run={run}>
          <Target look="accent" onActivate={clock.close}>
            <Icon name="next" />
            {t('runner.next')}
          </Target>
        </Finish>
      </Frame>
    );
  }
  return (
    <Runner
      control={control}
      strip={strip}
      menu={!stripHolds && <PausedDialog onResume={() => setPaused(false)} />}
      seatSettings={seats && members.map(({ client }) => client.settings)}
    />
  );
}

/** One activity on the screen. A group's game is dealt afresh when a seat's level changes. */
export function ActivityStep(props: ActivityStepProps): ReactNode {
  const [deal, setDeal] = useState(0);
  return <ActivityRun key={deal} {...props} onRedeal={() => setDeal(deal + 1)} />;
}
