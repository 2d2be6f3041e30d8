import { lazy, useState, type ReactNode } from 'react';
import { findActivity } from '../../../activities/catalog';
import { GAME } from '../../../storage/item';
import { localTimestamp } from '../../../storage/time';
import { goTo } from '../../../ui/address';
import { Notice } from '../../../ui/Notice';
import { useWords } from '../../../words/useWords';
import type { HomePlan } from '../links/formats';
import { ActivityStep, type StepProps } from './ActivityStep';
import { noteProgress } from './diary';

const GameStep = lazy(() => import('./GameStep'));

/** Plays one step of a plan, and writes what happens into the day's practice. */
export function StepScreen({ plan, at }: { plan: HomePlan; at: number }): ReactNode {
  const { t } = useWords();
  const [begunAt] = useState(() => localTimestamp());
  const step = plan.steps[at];
  if (!step) return <Notice message={t('app.notFound')} />;

  const props: StepProps = {
    step,
    onProgress: (progress) => noteProgress(plan, at, begunAt, progress),
    onLeave: () => goTo(`/practice/${plan.id}`, { replace: true }),
  };
  if (step.activity === GAME) return <GameStep {...props} />;
  const activity = findActivity(step.activity);
  return activity ? <ActivityStep activity={activity} {...props} /> : <Notice message={t('practice.link.newer')} />;
}
