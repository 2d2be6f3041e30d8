import { useEffect, useState, type ReactNode } from 'react';
import { goTo } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { Card, Page, Row } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import type { HomePlan } from '../links/formats';
import { StepPicture } from '../../workspace/StepPicture';
import { stepDetail, stepName } from '../../wording/stepWords';
import { practicedDates, practiceOn, today } from './diary';
import styles from './family.module.css';
import { SendResultsDialog } from './SendResultsDialog';

/** A tablet is often left on this screen overnight. */
function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), 2000);
    return () => clearInterval(timer);
  }, []);
  return date;
}

/** Today's picture schedule. Its ticks start afresh each day. */
export function PlanScreen({ plan }: { plan: HomePlan }): ReactNode {
  const { t } = useWords();
  const [sending, setSending] = useState(false);
  const day = practiceOn(plan.id, useToday());
  const done = plan.steps.map((_, at) => day?.steps[at]?.status === 'done');
  const next = done.indexOf(false);
  const count = practicedDates(plan.id).length;

  return (
    <Page title={t(next < 0 ? 'practice.family.allDone' : 'practice.family.today')}>
      <ol className={styles.steps}>
        {plan.steps.map((step, at) => (
          <li key={at}>
            <Target
              look="bare"
              className={styles.step}
              data-next={at === next}
              onActivate={() => goTo(`/practice/${plan.id}/${at + 1}`)}
            >
              <StepPicture activity={step.activity} />
              {(done[at] || at === next) && (
                <span className={styles.mark}>
                  <Icon name={done[at] ? 'check' : 'play'} />
                </span>
              )}
              <span className={styles.name}>{stepName(t, step)}</span>
              <span className={styles.detail}>{done[at] ? t('practice.family.done') : stepDetail(t, step)}</span>
            </Target>
          </li>
        ))}
      </ol>
      <Card>
        <p>
          <b>{count > 0 ? t('practice.family.days', { count }) : t('practice.family.noDays')}</b>{' '}
          {t('practice.family.kept')}
        </p>
        <Row>
          <Target look={next < 0 ? 'accent' : 'button'} disabled={count === 0} onActivate={() => setSending(true)}>
            <Icon name="upload" />
            {t('practice.family.send')}
          </Target>
          <Target look="quiet" onActivate={() => goTo('/practice/plans')}>
            {t('practice.family.plans')}
          </Target>
        </Row>
      </Card>
      {sending && <SendResultsDialog planId={plan.id} onClose={() => setSending(false)} />}
    </Page>
  );
}
