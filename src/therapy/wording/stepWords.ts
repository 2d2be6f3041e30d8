import type { TFunction } from 'i18next';
import { activityName } from '../../activities/naming';
import type { OwnGoal } from '../../session/session';
import { GAME, isOwn, OWN, PATH } from '../../storage/item';
import { labelOf } from '../../storage/ownGoal';
import type { PlanStep } from '../../storage/records/plan';
import { dotted } from './sentences';

/** A step for one of the therapist's own goals has that goal's name, if it is among `goals`. */
export function stepName(t: TFunction, step: PlanStep, goals: readonly OwnGoal[] = []): string {
  if (isOwn(step)) {
    const goal = goals.find(({ activity }) => activity === step.activity);
    return goal ? labelOf(goal) : t(step.activity === OWN ? 'tally.name' : 'tally.oneGoal');
  }
  if (step.activity === PATH) return t('session.say.path');
  return step.activity === GAME ? t('practice.step.game') : activityName(t, step.activity);
}

/** "Level 3 · 10 items". */
export function stepDetail(t: TFunction, { activity, level, length }: PlanStep): string {
  const grade = activity !== GAME && level !== undefined && t('practice.step.level', { level });
  return dotted([grade, t(`practice.step.${length.unit}`, { count: length.amount })]);
}
