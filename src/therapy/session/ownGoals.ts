import type { OwnGoal } from '../../session/session';
import { isOwn } from '../../storage/item';
import { useStored } from '../../storage/useStored';
import { goalsOf } from '../goals/goalsOf';

/** The goals of a client that the therapist scores, in the order of their page. */
export async function ownGoalsOf(clientId: string | undefined): Promise<OwnGoal[]> {
  const goals = clientId === undefined ? [] : await goalsOf(clientId);
  return goals.filter(isOwn).map(({ activity, name, wording, measure }) => ({ activity, name, wording, measure }));
}

export function useOwnGoals(clientId: string | undefined): OwnGoal[] | undefined {
  return useStored(() => ownGoalsOf(clientId), [clientId]);
}
