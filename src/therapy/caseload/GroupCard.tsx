import type { ReactNode } from 'react';
import { StartGroupButton } from '../session/group/StartGroupButton';
import { weekdaysText } from '../wording/clientText';
import { dotted } from '../wording/sentences';
import { useWriter } from '../wording/useWriter';
import { groupAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { Icon } from '../../ui/art/Icon';
import styles from './cards.module.css';
import type { ListedGroup } from './schedule';

interface GroupCardProps extends ListedGroup {
  canStart: boolean;
  /** The cards of the members who are listed here. The others are named under the group's name. */
  children?: ReactNode;
}

export function GroupCard({ group, members, carded, canStart, children }: GroupCardProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const named = members.filter((member) => !carded.includes(member));
  // Names can have commas, and can run from right to left.
  const names = named.map(({ name }) => `\u2068${name}\u2069`).join(' · ');
  const marks = [
    group.sample && t('clinic.caseload.sample'),
    t('today.group.size', { number: members.length }),
    weekdaysText(writer, group.weekdays),
  ];
  return (
    <div className={styles.group} role="group" aria-label={group.name}>
      <div className={styles.groupHead}>
        <GoButton to={groupAddress(group.id)} look="bare" className={styles.open}>
          <span className={styles.groupPicture}>
            <Icon name="people" />
          </span>
          <span className={styles.lines}>
            <strong>
              <bdi>{group.name}</bdi>
            </strong>
            <span>{dotted(marks)}</span>
            {names && <span>{carded.length > 0 ? t('today.group.also', { names }) : names}</span>}
          </span>
        </GoButton>
        {canStart && (
          <div className={styles.buttons}>
            <StartGroupButton group={group} members={members} look={carded.length > 0 ? 'accent' : 'button'} />
          </div>
        )}
      </div>
      {children}
    </div>
  );
}
