import type { TFunction } from 'i18next';
import { activityName } from '../../activities/naming';
import { GAME, PATH } from '../../storage/item';
import type { PlanStep } from '../../storage/records/plan';

export function stepName(t: TFunction, step: PlanStep): string {
  if (step.activity === PATH) return t('session.say.path');
  return step.activity === GAME ? t('practice.step.game') : activityName(t, step.activity);
}

/** "Level 3 · 10 items". */
export function stepDetail(t: TFunction, { activity, level, length }: PlanStep): string {
  const grade = activity !== GAME && level !== undefined && t('practice.step.level', { level });
  return [grade, t(`practice.step.${length.unit}`, { count: length.amount })].filter(Boolean).join(' · ');
}
