import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import type { Client } from '../../../storage/records/client';
import type { Group } from '../../../storage/records/group';
import { clients, groups } from '../../../storage/shelves';
import { useStored } from '../../../storage/useStored';
import { useDraft } from '../../lock/useDraft';
import { isAbsent } from '../../measures/minutes';
import { useWriter } from '../../wording/useWriter';
import { useWords } from '../../../words/useWords';
import { localDay } from '../../workspace/days';
import { Desk } from '../../workspace/Desk';
import { Missing } from '../../workspace/Missing';
import { Aside, Panel, Panels } from '../../workspace/Panel';
import { StartButton } from '../StartButton';
import styles from './group.module.css';
import { partsOf, planFrom, type GroupPlan, type Member } from './groupPlan';
import { groupProblem } from './groupProblem';
import { NewGroupPanel, SavedGroupPanel } from './KeepPanels';
import { memberIds, readMembers, toggleMember } from './members';
import { MembersPanel } from './MembersPanel';
import { KindFields, ScreenPanels } from './PlanPanels';
import { SeatRow } from './SeatRow';

type Choices = Pick<Group, 'members' | 'plan' | 'sample'>;

/** What she sets for a seat holds for this session only. */
type SeatChanges = Record<string, Pick<Member, 'level' | 'supports'>>;

function GroupForm({ caseload, saved }: { caseload: readonly Client[]; saved: Group | null }): ReactNode {
  const { t, text } = useWords();
  const { list } = useWriter();
  const [draft, setDraft] = useDraft<Choices>('group', { members: {} });
  const [seatChanges, setSeatChanges] = useDraft<SeatChanges>('group seats', {});
  const choices = saved ?? draft;
  const plan = planFrom(choices.plan);
  const chosen = memberIds(choices).flatMap((id) => caseload.find((client) => client.id === id) ?? []);
  const ids = chosen.map(({ id }) => id);
  const absent = chosen.filter((client) => isAbsent(client, localDay()));
  const members = useStored(() => readMembers(ids), ids);
  const seats = (members ?? [])
    .filter(({ client }) => !isAbsent(client, localDay()))
    .map((member) => ({ ...member, ...seatChanges[member.client.id] }));
  const problem = members && groupProblem(plan, seats);

  function choose(changes: (before: Choices) => Partial<Choices>): void {
    if (saved) void groups.update(saved.id, changes);
    else setDraft({ ...draft, ...changes(draft) });
  }
  const change = (changes: Partial<GroupPlan>): void =>
    choose((before) => ({ plan: { ...planFrom(before.plan), ...changes } }));

  // A sample group that gains a real client must not go with the samples.
  const toggle = ({ id, sample }: Client): void =>
    choose(({ members }) => ({ members: toggleMember(members, id), ...(!sample && { sample: undefined }) }));

  return (
    <Desk
      title={saved?.name ?? t('groups.title')}
      subtitle={problem ? text(problem) : t(plan.kind === 'screen' ? 'groups.about' : 'groups.columns')}
      actions={<StartButton parts={problem ? [] : partsOf(plan, seats)} />}
    >
      <div className={styles.kind}>
        <KindFields plan={plan} change={change} />
      </div>
      <Panels>
        <MembersPanel caseload={caseload} chosen={ids} saved={saved !== null} onToggle={toggle}>
          {absent.length > 0 && <Aside>{t('groups.absent', { names: list(absent.map(({ name }) => name)) })}</Aside>}
        </MembersPanel>
        {plan.kind === 'screen' && seats.length > 0 && (
          <Panel wide title={t('groups.seats')} hint={t('groups.seatsHint')}>
            {seats.map((seat) => (
              <SeatRow
                key={seat.client.id}
                seat={seat}
                plan={plan}
                onChange={({ client, level, supports }) =>
                  setSeatChanges({ ...seatChanges, [client.id]: { level, supports } })
                }
              />
            ))}
          </Panel>
        )}
        {plan.kind === 'screen' && <ScreenPanels plan={plan} change={change} seats={chosen.length} />}
        {saved ? (
          <SavedGroupPanel group={saved} />
        ) : (
          chosen.length > 1 && <NewGroupPanel clients={chosen} members={draft.members} plan={plan} />
        )}
      </Panels>
    </Desk>
  );
}

/** A new group, or the saved one that the address names. */
export function GroupScreen(): ReactNode {
  const { groupId } = useParams();
  const all = useStored(() => clients.all(), []);
  const saved = useStored(async () => (groupId ? groups.get(groupId) : null), [groupId]);
  if (!all || saved === undefined) return null;
  if (groupId && !saved) return <Missing />;
  return <GroupForm key={groupId} caseload={all.filter(({ archived }) => !archived)} saved={saved} />;
}
