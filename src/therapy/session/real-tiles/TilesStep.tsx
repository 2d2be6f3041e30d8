import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Activity } from '../../../activities/contract';
import { newId } from '../../../storage/id';
import { localTimestamp } from '../../../storage/time';
import { useWords } from '../../../words/useWords';
import { gradeOf, storedGrade } from '../../../session/steps';
import { Frame } from '../Frame';
import { useCueLog } from '../steps/useCueLog';
import { useStepClock, useStepStart, type StepProps } from '../steps/useStep';
import { cuesGiven } from '../strip/cueCounts';
import { Strip } from '../strip/Strip';
import { useSitting } from '../useSitting';
import { CallScreen } from './CallScreen';
import { SetUpCard } from './SetUpCard';
import { advanceTable, callOf, leftOnTable, startTable, type Measured, type TableEvent } from './table';
import { TilesDone } from './TilesDone';
import { TrialScreen } from './TrialScreen';

/** One activity with the boxed set. */
export function TilesStep({ activity, ...props }: StepProps & { activity: Activity }): ReactNode {
  const { at, step } = props;
  const { t } = useWords();
  const { members, file, change, changeStep } = useSitting();
  const { earlier, length, seed } = useStepStart(props);
  const [table, setTable] = useState(() =>
    startTable({ activity, runId: newId(), seed, grade: gradeOf(activity, step, members[0].client) }),
  );
  const [held, setHeld] = useState(false);
  const [finished, setFinished] = useState(false);
  const clock = useStepClock(props, table.ready && !held && !finished);
  const logCue = useCueLog(props);

  // Two taps in one frame must each see the other's result.
  const latest = useRef(table);
  function send(event: TableEvent): void {
    if (event.kind === 'cue') logCue(event.cue);
    const before = latest.current;
    const moment = { ms: clock.read(), time: localTimestamp() };
    const after = advanceTable(before, event, moment);
    latest.current = after;
    const changed = after.items.filter((item, index) => item !== before.items[index]);
    for (const item of [...changed, ...leftOnTable(after, moment)]) file({ ...item, step: at });
    setTable(after);

    const played = after.items.filter((item) => !item.incomplete).length;
    const spent = step.length.unit === 'minutes' ? moment.ms >= step.length.amount * 60_000 : played >= length.amount;
    const callEnded = (event.kind === 'score' || event.kind === 'measure') && after.scored === 0;
    if (spent && callEnded) setFinished(true);
  }
  const marked = useRef(false);
  useLayoutEffect(() => {
    if (finished && !marked.current) changeStep(at, { status: 'done' });
    marked.current = finished;
  });

  function measure(measured: Measured): void {
    send({ kind: 'measure', ...measured });
    change(({ hand = measured.hand }) => ({ hand: hand === measured.hand ? hand : 'both' }));
  }

  const { grade, items, open, trial } = table;
  const call = callOf(table);
  const done = earlier.filter((item) => !item.incomplete).length + items.filter((item) => !item.incomplete).length;
  const progress =
    step.length.unit === 'minutes'
      ? t('runner.doneCount', { done })
      : t('runner.progress', { done, total: Math.max(step.length.amount, done - table.scored + (call?.items ?? 1)) });

  function screen(): ReactNode {
    if (finished) return <TilesDone onNext={clock.close} />;
    if (!table.ready) return <SetUpCard table={table} onReady={() => send({ kind: 'ready' })} />;
    if (trial)
      return <TrialScreen trial={trial} board={table.board} progress={progress} held={held} onSave={measure} />;
    const onScore = (score: 'right' | 'cued' | 'missed'): void => send({ kind: 'score', score });
    return (
      call && <CallScreen call={call} board={table.board} scored={table.scored} progress={progress} onScore={onScore} />
    );
  }

  const strip = (
    <Strip
      grading={{
        activity,
        grade,
        onChange: finished
          ? undefined
          : (next) => {
              send({ kind: 'grade', grade: next });
              changeStep(at, { reached: storedGrade(next) });
            },
      }}
      cues={cuesGiven([...earlier, ...items, open])}
      onCue={finished ? undefined : (cue) => send({ kind: 'cue', cue })}
      uncounted={!(items.at(-1) ?? open).counted}
      onDontCount={() => send({ kind: 'dont-count' })}
      onSkip={table.ready && !finished ? () => send({ kind: 'score', score: 'skipped' }) : undefined}
      onHold={setHeld}
      onStop={() => send({ kind: 'stop' })}
      onEndStep={clock.close}
    />
  );
  return <Frame strip={strip}>{screen()}</Frame>;
}
