import type { TFunction } from 'i18next';
import type { MilestoneId } from '../../path/milestones';
import type { PhraseValue } from '../../words/phrase';
import type { MixUp } from './mixUps';
import type { Count, Step } from './progress';

export const milestoneName = (t: TFunction, id: MilestoneId): string => t(`grownUps.milestones.${id}.name`);

/** A milestone's name as it stands inside a sentence. */
export const nameWithin = (t: TFunction, id: MilestoneId): string =>
  milestoneName(t, id).replace(/^\p{Lu}/u, (first) => first.toLowerCase());

/** "March 3", the same in every time zone. */
export const dayName = (day: string, language: string): string =>
  new Date(day).toLocaleDateString(language, { month: 'long', day: 'numeric', timeZone: 'UTC' });

function counted(t: TFunction, { right, tries, days }: Count): { times: string; days: string } {
  return {
    times: t('grownUps.evidence.times', { right, count: tries }),
    days: t('grownUps.evidence.days', { count: days }),
  };
}

/** What was seen of a milestone, a sentence for each thing. */
export function evidenceTexts(t: TFunction, { milestone, learned, count, lately, given }: Step): string[] {
  const by = learned && learned.by !== milestone.id && t('grownUps.evidence.by', { name: nameWithin(t, learned.by) });
  if (count.tries === 0) return [by || t('grownUps.evidence.untried')];
  return [
    by,
    t('grownUps.evidence.right', counted(t, count)),
    lately && count.right < count.tries && t('grownUps.evidence.lately', { right: lately.right, tries: lately.tries }),
    ...given.map((one) => t('grownUps.evidence.gave', { number: one.number, ...counted(t, one) })),
  ].flatMap((text) => text || []);
}

/** The two sides of a mix-up as a phrase's values: numerals, or the names of colors. */
export function mixedPair({ of, wanted, picked }: MixUp): Record<'wanted' | 'picked', PhraseValue> {
  return of === 'color' ? { wanted: { color: wanted }, picked: { color: picked } } : { wanted, picked };
}
