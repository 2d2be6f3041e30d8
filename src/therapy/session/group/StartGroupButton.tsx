import type { ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Group } from '../../../storage/records/group';
import type { Session } from '../../../storage/records/session';
import { openSessions } from '../../../storage/sessions';
import { useStored } from '../../../storage/useStored';
import { goTo } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { groupAddress } from '../../workspace/addresses';
import { localDay } from '../../workspace/days';
import { useTask } from '../../workspace/useTask';
import { canResume, setTabSession } from '../resuming';
import { begin, goToSession } from '../starting';
import { partsOf, planFrom } from './groupPlan';
import { groupProblem } from './groupProblem';
import { isAbsent, memberIds, readMembers } from './members';

/** A group's session that was left open, and that has nobody but these members. */
function leftOpen(open: readonly Session[], { members }: Group): Session | undefined {
  const isMember = ({ clientId }: Session): boolean => Object.hasOwn(members, clientId);
  return open.findLast(
    (session) =>
      session.groupId &&
      canResume(session) &&
      open.filter(({ groupId }) => groupId === session.groupId).every(isMember),
  );
}

/** A group that cannot start as it was saved opens its page, which says why. */
async function start(group: Group): Promise<void> {
  const open = leftOpen(await openSessions(), group);
  if (open) {
    setTabSession(open.id);
    return goToSession();
  }
  const plan = planFrom(group.plan);
  const present = (await readMembers(memberIds(group))).filter(({ client }) => !isAbsent(client, localDay()));
  if (groupProblem(plan, present)) return goTo(groupAddress(group.id));
  await begin(partsOf(plan, present));
  goToSession();
}

/** Starts or resumes a saved group's session, without those who are marked absent today. */
export function StartGroupButton({ group, look }: { group: Group; look: 'accent' | 'button' }): ReactNode {
  const { t } = useWords();
  const { showBoundary } = useErrorBoundary();
  const open = useStored(openSessions, []) ?? [];
  const onActivate = useTask(() => start(group).catch(showBoundary));
  return (
    <Target look={look} aria-description={group.name} onActivate={onActivate}>
      <Icon name="play" />
      {t(leftOpen(open, group) ? 'clinic.caseload.resume' : 'clinic.caseload.start')}
    </Target>
  );
}
