import type { Goal } from '../../storage/records/goal';
import { goals } from '../../storage/shelves';

const orderOf = ({ by, activity, measure, hand }: Goal): string => `${by} ${activity} ${measure} ${hand}`;

/** A client's goals, the one that is due first at the top. */
export async function goalsOf(clientId: string): Promise<Goal[]> {
  return (await goals.ofClient(clientId)).sort((a, b) => orderOf(a).localeCompare(orderOf(b)));
}
