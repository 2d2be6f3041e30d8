import { useEffect, type ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Toggle } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { dialsOf, stepGrade } from '../run/grade';
import type { RunPlan } from '../run/run';
import { Finish } from './Finish';
import { canBeShared } from './linkedPlan';
import { PauseMenu } from './PauseMenu';
import { remember } from './remembered';
import { FooterButton, Runner } from './Runner';
import { useRun } from './useRun';

interface FreeRunProps {
  plan: RunPlan;
  remembers: boolean;
  onRestart(changes: Partial<RunPlan>): void;
}

/** One run outside a session, from its first board to its finish screen. */
export function FreeRun({ plan, remembers, onRestart }: FreeRunProps): ReactNode {
  const { t } = useWords();
  const { look } = useSettings();
  const control = useRun(plan);
  const { run, send } = control;
  const { activity } = plan;
  const grade = run?.grade;
  const automatic = (run ?? plan).automatic ?? false;
  const free = dialsOf(activity, grade ?? plan).free === true;
  const exampleSeen = run !== undefined && !run.board.example;

  useEffect(() => {
    if (remembers && grade && exampleSeen) remember(activity.id, { ...grade, automatic });
  }, [remembers, activity, grade, automatic, exampleSeen]);

  const freePlay = run && 'free' in activity.dials && (
    <Target
      selected={free}
      onActivate={() =>
        onRestart({ level: run.grade.level, changes: { ...run.grade.changes, free: !free }, automatic })
      }
    >
      <Icon name={free ? 'check' : 'grid'} />
      {t('runner.free')}
    </Target>
  );

  if (run?.finished) {
    const harder = stepGrade(activity, run.grade, 1);
    return (
      <Finish run={run}>
        <Target look="accent" onActivate={() => onRestart({ changes: undefined, ...run.grade, automatic })}>
          <Icon name="again" />
          {t('common.again')}
        </Target>
        {harder !== run.grade && !plan.seats?.length && (
          <Target onActivate={() => onRestart({ ...harder, automatic })}>
            <Icon name="harder" />
            {t('runner.harder')}
          </Target>
        )}
        {freePlay}
        <Target onActivate={() => goTo('/')}>
          <Icon name="home" />
          {t('common.home')}
        </Target>
      </Finish>
    );
  }

  const options = (
    <Toggle label={t('runner.automatic')} on={automatic} onChange={(on) => send({ kind: 'automatic', on })} />
  );
  const extra = canBeShared(activity) && !plan.seats?.length && (
    <FooterButton
      icon="people"
      label={t('runner.together')}
      grownUp={look === 'playful'}
      onActivate={() => goTo('/together')}
    />
  );
  return (
    <Runner
      control={control}
      menu={
        <PauseMenu control={control} options={options}>
          {freePlay}
        </PauseMenu>
      }
      extra={extra}
    />
  );
}
