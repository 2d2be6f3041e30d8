import { iSpy } from '../../../activities/i-spy/rules';
import { supportsOf } from '../../../session/gameDials';
import { ownLevel } from '../../../session/steps';
import { compareText } from '../../../storage/cells';
import { GAME } from '../../../storage/item';
import type { Group } from '../../../storage/records/group';
import { sessionsOf } from '../../../storage/sessions';
import { clients } from '../../../storage/shelves';
import { ownGoalsOf } from '../ownGoals';
import type { Member } from './groupPlan';

const RECENT = 30;

/** In the order of their seats. */
export function memberIds({ members }: Pick<Group, 'members'>): string[] {
  return Object.entries(members)
    .sort(([a, aPlace], [b, bPlace]) => aPlace - bPlace || compareText(a, b))
    .map(([id]) => id);
}

/** The members with one client taken out, or seated last. The others keep their places, so two tabs' changes merge. */
export function toggleMember(members: Group['members'], id: string): Group['members'] {
  const { [id]: place, ...others } = members;
  return place === undefined ? { ...others, [id]: Math.max(-1, ...Object.values(others)) + 1 } : others;
}

/** Those who are still on the caseload, each with their own level and the supports of their last game. */
export async function readMembers(ids: readonly string[]): Promise<Member[]> {
  const members: Member[] = [];
  for (const id of ids) {
    const client = await clients.get(id);
    if (!client || client.archived) continue;
    const steps = (await sessionsOf(id, RECENT)).flatMap((session) => session.steps);
    const supports = supportsOf(steps.findLast((step) => step.activity === GAME)?.dials);
    const hasOwnGoals = (await ownGoalsOf(id)).length > 0;
    members.push({ client, level: ownLevel(iSpy, client), supports, hasOwnGoals });
  }
  return members;
}
