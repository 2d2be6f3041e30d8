import { useEffect, type ReactNode } from 'react';
import { findActivity } from '../../../activities/catalog';
import { advanceSession } from '../../../session/advance';
import { isOnPath } from '../../../session/pathStep';
import { henNames } from '../../../session/screens/henNames';
import { PausedDialog } from '../../../session/screens/PausedDialog';
import { StepScreen } from '../../../session/screens/StepScreen';
import { useSession } from '../../../session/screens/useSession';
import { newRecord, takeUp, type OpenSession } from '../../../session/session';
import { usualStep } from '../../../session/steps';
import { newId, seedFrom } from '../../../storage/id';
import { GAME, PATH } from '../../../storage/item';
import type { PlanStep } from '../../../storage/records/plan';
import { localTimestamp } from '../../../storage/time';
import { goTo } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { Notice } from '../../../ui/Notice';
import { useWords } from '../../../words/useWords';
import { standingFrom } from '../../session/clientPath';
import type { HomePlan } from '../links/formats';
import { itemsToCarryOn } from './carryingOn';
import { keepPractice, keptDays, practiceOn, today } from './diary';
import { mailResults } from './mailing';

/** At home every step is on the screen. Nobody times a game there, so one set in minutes is one round. */
function atHome(step: PlanStep): PlanStep {
  const timedGame = step.activity === GAME && step.length.unit !== 'rounds';
  return { ...step, medium: 'screen', length: timedGame ? usualStep(GAME).length : step.length };
}

interface PracticeStepProps {
  plan: HomePlan;
  at: number;
}

function Playing({ plan, at }: PracticeStepProps): ReactNode {
  const { t } = useWords();
  function start(): OpenSession {
    const [visit, now] = [newId(), Date.now()];
    const record = newRecord({ id: visit, clientId: plan.id, startedAt: localTimestamp() }, plan.steps.map(atHome));
    const items = itemsToCarryOn(plan.steps[at] as PlanStep, at, practiceOn(plan.id, today())[0]);
    const standing =
      plan.steps[at]?.activity === PATH
        ? standingFrom(
            plan,
            keptDays(plan.id).map(({ day }) => day),
          )
        : undefined;
    const seat = {
      number: 0,
      name: t('game.player', { number: 1 }),
      settings: {},
      levels: {},
      standing,
      record,
      items,
    };
    const session = takeUp({ visit, now, seed: seedFrom(), seats: [seat], henNames: henNames(t) });
    return advanceSession(session, { kind: 'open', at, now });
  }
  const control = useSession(start, (before, after) => keepPractice(plan, before.seats[0], after.seats[0]));
  const { lapsed } = control.session;
  // A step that was left open overnight starts afresh from the plan, as today's practice.
  useEffect(() => {
    if (lapsed) goTo(`/practice/${plan.id}`, { replace: true });
  }, [lapsed, plan.id]);
  const finished = control.session.seats[0].record.steps[at]?.status === 'done';
  useEffect(() => {
    if (finished) mailResults();
  }, [finished]);

  function leave(): void {
    control.send({ kind: 'leave' });
    goTo(`/practice/${plan.id}`, { replace: true });
  }
  const exit = (
    <Target onActivate={leave}>
      <Icon name="back" />
      {t('practice.family.toPlan')}
    </Target>
  );
  return (
    <StepScreen
      control={control}
      done={{ label: t('practice.family.toPlan'), go: leave }}
      exits={exit}
      pauseMenu={(run, resume) => (
        <PausedDialog onResume={() => resume()}>
          {run.grade.level > 1 && !isOnPath(control.session) && (
            <Target onActivate={() => resume({ kind: 'easier' })}>
              <Icon name="easier" />
              {t('runner.easier')}
            </Target>
          )}
          {exit}
        </PausedDialog>
      )}
    />
  );
}

/** Plays one step of a plan, and writes what happens into the day's practice. */
export function PracticeStep({ plan, at }: PracticeStepProps): ReactNode {
  const { t } = useWords();
  const step = plan.steps[at];
  if (!step) return <Notice message={t('app.notFound')} />;
  const known = [GAME, PATH].includes(step.activity) || findActivity(step.activity) !== undefined;
  return known ? <Playing plan={plan} at={at} /> : <Notice message={t('practice.link.newer')} />;
}
