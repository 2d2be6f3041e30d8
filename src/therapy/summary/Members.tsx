import type { ReactNode } from 'react';
import { Icon } from '../../ui/art/Icon';
import { useWords } from '../../words/useWords';
import { summaryAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import styles from './summary.module.css';
import type { Member } from './useSessionRecords';

interface MembersProps {
  members: readonly Member[];
  sessionId: string;
}

/** A group's summaries, one a tab. A tick marks each whose minutes are confirmed. */
export function MemberTabs({ members, sessionId }: MembersProps): ReactNode {
  const { t } = useWords();
  return (
    <nav className={styles.members} aria-label={t('clinic.summary.members')}>
      {members.map(({ session: { id, minutes }, name }) => (
        <GoButton
          key={id}
          to={summaryAddress(id)}
          look="bare"
          selected={id === sessionId}
          label={minutes === undefined ? undefined : t('clinic.summary.confirmed', { name })}
        >
          {minutes !== undefined && <Icon name="check" />}
          <bdi>{name}</bdi>
        </GoButton>
      ))}
    </nav>
  );
}

/** Under the note, so that she need not go back up to reach the next one. */
export function NextMember({ members, sessionId }: MembersProps): ReactNode {
  const { t } = useWords();
  const next = members[members.findIndex(({ session }) => session.id === sessionId) + 1];
  if (!next) return null;
  return (
    <GoButton to={summaryAddress(next.session.id)} className={styles.next}>
      <span>
        {t('clinic.summary.next')} <bdi>{next.name}</bdi>
      </span>
      <Icon name="next" />
    </GoButton>
  );
}
