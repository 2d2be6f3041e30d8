import { useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { sessionsOf } from '../../storage/sessions';
import { dayInWords } from '../../storage/time';
import { useStored } from '../../storage/useStored';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { clientAddress } from '../workspace/addresses';
import { ConfirmButton } from '../workspace/ConfirmButton';
import { countDays } from '../workspace/days';
import { GoButton } from '../workspace/GoButton';
import { AssignDialog } from './AssignDialog';
import { assignmentsOf, openHandout, removeAssignment } from './assigning';
import { BringResultsButton } from './BringResultsButton';
import styles from './practice.module.css';
import { stepName } from '../wording/stepWords';

/** A client's plans for home, and what has come back from each. */
export function HomePracticeCard({ client }: { client: Client }): ReactNode {
  const { t, language } = useWords();
  const [assigning, setAssigning] = useState(false);
  const sent = useStored(() => assignmentsOf(client.id), [client.id]) ?? [];
  const sessions = useStored(() => sessionsOf(client.id), [client.id]);

  function resultsOf(assignmentId: string): string | undefined {
    if (!sessions) return undefined;
    const days = sessions.filter((session) => session.assignmentId === assignmentId);
    const last = days.at(-1);
    if (!last) return t('practice.card.nothingBack');
    return t('practice.card.back', { count: countDays(days), day: dayInWords(last.startedAt, language) });
  }

  return (
    <section className={styles.stack}>
      <h2>{t('practice.title')}</h2>
      <p>{t('practice.card.about')}</p>
      <Row>
        <Target look="accent" onActivate={() => setAssigning(true)}>
          <Icon name="plus" />
          {t('practice.assign.title')}
        </Target>
        <BringResultsButton />
      </Row>
      <ul className={styles.list}>
        {sent.map((assignment) => (
          <li key={assignment.id}>
            <div>
              <h3>{t('practice.assigned', { day: dayInWords(assignment.assignedAt, language) })}</h3>
              <p>{assignment.steps.map((step) => stepName(t, step)).join(', ')}</p>
              <p>{resultsOf(assignment.id)}</p>
            </div>
            <Row>
              {sessions?.some(({ assignmentId }) => assignmentId === assignment.id) && (
                <GoButton to={clientAddress(client.id, 'sessions')} icon="eye">
                  {t('practice.card.seeResults')}
                </GoButton>
              )}
              <Target onActivate={() => openHandout(assignment)}>
                <Icon name="print" />
                {t('practice.handout.title')}
              </Target>
              <ConfirmButton
                icon="trash"
                label={t('practice.family.remove')}
                title={t('practice.family.removeQuestion')}
                question={t('practice.card.removeAbout')}
                onConfirm={() => removeAssignment(assignment.id)}
              />
            </Row>
          </li>
        ))}
      </ul>
      {assigning && <AssignDialog client={client} onClose={() => setAssigning(false)} />}
    </section>
  );
}
