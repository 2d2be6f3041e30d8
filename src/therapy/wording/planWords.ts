import type { TFunction } from 'i18next';
import { findActivity } from '../../activities/catalog';
import { dialName, dialValueName } from '../../activities/naming';
import { isOwn, PATH } from '../../storage/item';
import type { Client } from '../../storage/records/client';
import type { PlanStep } from '../../storage/records/plan';
import { presetOf } from '../../session/gameDials';
import { gradeOf } from '../../session/steps';

export const lengthText = (t: TFunction, { activity, length }: PlanStep): string =>
  isOwn({ activity }) ? t('tally.noLength') : t(`practice.step.${length.unit}`, { count: length.amount });

/** What the picture schedule says under a step's name. */
export const scheduledText = (t: TFunction, step: PlanStep): string =>
  step.finding ? t('session.finding') : lengthText(t, step);

/** "Real tiles · Level 3 · Tiles: 8 · 10 items". */
export function stepText(t: TFunction, step: PlanStep, client?: Client): string {
  const activity = findActivity(step.activity);
  if (isOwn(step)) return t('tally.about');
  if (step.activity === PATH) return `${t('skills.path.chooses')} · ${lengthText(t, step)}`;
  if (!activity) return `${t(`game.presets.${presetOf(step.dials)}.name`)} · ${lengthText(t, step)}`;
  if (step.finding) return `${t('skills.find')} · ${lengthText(t, step)}`;
  const { level, changes = {} } = gradeOf(activity, step, client);
  const own = client ? t('session.plans.ownLevelIs', { level }) : t('session.plans.ownLevel');
  const dials = Object.entries(changes).map(
    ([dial, value = '']) => `${dialName(t, activity.id, dial)}: ${dialValueName(t, activity.id, dial, value)}`,
  );
  return [
    step.medium === 'tiles' && t('session.medium.tiles'),
    step.level === undefined ? own : t('runner.level', { level }),
    ...dials,
    lengthText(t, step),
  ]
    .filter(Boolean)
    .join(' · ');
}
