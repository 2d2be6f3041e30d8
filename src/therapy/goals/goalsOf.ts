import { isOwn } from '../../storage/item';
import { labelOf } from '../../storage/ownGoal';
import type { Goal } from '../../storage/records/goal';
import { goals } from '../../storage/shelves';

function orderOf(goal: Goal): string {
  const { by, activity, measure, hand } = goal;
  return `${by ?? '9999'} ${isOwn(goal) ? labelOf(goal) : ''} ${activity} ${measure} ${hand}`;
}

/** A client's goals, the one that is due first at the top, and those with no date last. */
export async function goalsOf(clientId: string): Promise<Goal[]> {
  return (await goals.ofClient(clientId)).sort((a, b) => orderOf(a).localeCompare(orderOf(b)));
}
