import { isLadder } from '../../../activities/ids';
import { playedItems } from '../../../session/steps';
import type { PlanStep } from '../../../storage/records/plan';
import type { SessionItem } from '../../../storage/records/session';
import { groupedBy } from '../../measures/statistics';
import type { PracticeDay } from '../links/formats';

/**
 * The items of the day's last go at a ladder's step, if it was broken off. The next go carries on from them: a sequence
 * grows only over several items, so starting again would cap the span that the day can show.
 */
export function itemsToCarryOn({ activity, length }: PlanStep, at: number, day?: PracticeDay): SessionItem[] {
  if (!day || !isLadder(activity)) return [];
  const played = playedItems(day.items).filter(({ step }) => step === at);
  if (length.unit !== 'items') return day.steps[at]?.status === 'done' ? [] : played;
  return groupedBy(played, ({ runId }) => runId).reduce<SessionItem[]>(
    (soFar, run) => (soFar.length + run.length < length.amount ? [...soFar, ...run] : []),
    [],
  );
}
