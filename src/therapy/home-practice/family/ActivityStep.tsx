import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Activity } from '../../../activities/contract';
import { leftOnBoard } from '../../../activities/run/record';
import { Finish } from '../../../activities/runner/Finish';
import { Runner } from '../../../activities/runner/Runner';
import { useRun } from '../../../activities/runner/useRun';
import { seedFrom } from '../../../storage/id';
import type { Item } from '../../../storage/item';
import type { PlanStep } from '../../../storage/records/plan';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { gradeOf, runPlanOf } from '../../../session/steps';
import type { Progress } from './diary';
import { PracticeMenu } from './PracticeMenu';

export interface StepProps {
  step: PlanStep;
  onProgress(progress: Progress): void;
  onLeave(): void;
}

export function ActivityStep({ activity, step, onProgress, onLeave }: StepProps & { activity: Activity }): ReactNode {
  const { t } = useWords();
  const [plan] = useState(() => runPlanOf(activity, gradeOf(activity, step), step.length, seedFrom()));
  const control = useRun(plan, {
    minutes: step.length.unit === 'minutes' ? step.length.amount : undefined,
    onItem: (item) => report([item]),
  });
  const { run, send, now, setPaused } = control;

  const reportedMs = useRef(0);
  function report(items: Item[], done = false): void {
    const { ms } = now();
    onProgress({ items, ms: ms - reportedMs.current, done });
    reportedMs.current = ms;
  }

  // Unfound targets stand as missed until they are found, so that closing the page does not hide them.
  useEffect(() => {
    const unfound = run ? leftOnBoard(run, now()) : [];
    if (unfound.length > 0 || run?.finished) report(unfound, run?.finished);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- once for each state of the run
  }, [run]);

  if (run?.finished) {
    return (
      <Finish run={run}>
        <Target look="accent" onActivate={onLeave}>
          <Icon name="next" />
          {t('practice.family.toPlan')}
        </Target>
      </Finish>
    );
  }

  function leave(): void {
    if (run) report(leftOnBoard(run, now()));
    onLeave();
  }
  const menu = (
    <PracticeMenu onResume={() => setPaused(false)} onLeave={leave}>
      {run && run.grade.level > 1 && (
        <Target
          onActivate={() => {
            send({ kind: 'easier' });
            setPaused(false);
          }}
        >
          <Icon name="easier" />
          {t('runner.easier')}
        </Target>
      )}
    </PracticeMenu>
  );
  return <Runner control={control} menu={menu} />;
}
