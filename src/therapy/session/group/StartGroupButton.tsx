import type { ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Client } from '../../../storage/records/client';
import type { Group } from '../../../storage/records/group';
import type { Session } from '../../../storage/records/session';
import { openSessions } from '../../../storage/sessions';
import { useStored } from '../../../storage/useStored';
import { goTo } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { isAbsent } from '../../measures/minutes';
import { groupAddress } from '../../workspace/addresses';
import { localDay } from '../../workspace/days';
import { useTask } from '../../workspace/useTask';
import { canResume, setTabSession } from '../resuming';
import { begin, goToSession } from '../starting';
import { partsOf, planFrom } from './groupPlan';
import { groupProblem } from './groupProblem';
import { memberIds, readMembers } from './members';

/** A session that was left open, with all the members who are here today and with nobody from outside the group. */
function leftOpen(open: readonly Session[], members: readonly Client[]): Session | undefined {
  const present = members.filter((member) => !isAbsent(member, localDay()));
  return open.findLast((session) => {
    const together = open.filter(
      (other) => other === session || (session.groupId && other.groupId === session.groupId),
    );
    const seated = together.map(({ clientId }) => clientId);
    return (
      canResume(session) &&
      seated.every((id) => members.some((member) => member.id === id)) &&
      present.every(({ id }) => seated.includes(id))
    );
  });
}

/** A group that cannot start as it was saved opens its page, which says why. */
async function start(group: Group): Promise<void> {
  const members = await readMembers(memberIds(group));
  const open = leftOpen(
    await openSessions(),
    members.map(({ client }) => client),
  );
  if (open) {
    setTabSession(open.id);
    return goToSession();
  }
  const plan = planFrom(group.plan);
  const present = members.filter(({ client }) => !isAbsent(client, localDay()));
  if (groupProblem(plan, present)) return goTo(groupAddress(group.id));
  await begin(partsOf(plan, present));
  goToSession();
}

interface StartGroupProps {
  group: Group;
  members: readonly Client[];
  look: 'accent' | 'button';
}

/** Starts or resumes a saved group's session, without those who are marked absent today. */
export function StartGroupButton({ group, members, look }: StartGroupProps): ReactNode {
  const { t } = useWords();
  const { showBoundary } = useErrorBoundary();
  const open = useStored(openSessions, []) ?? [];
  const onActivate = useTask(() => start(group).catch(showBoundary));
  return (
    <Target look={look} aria-description={group.name} onActivate={onActivate}>
      <Icon name="play" />
      {t(leftOpen(open, members) ? 'clinic.caseload.resume' : 'clinic.caseload.start')}
    </Target>
  );
}
