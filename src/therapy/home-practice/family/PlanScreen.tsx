import { useEffect, useState, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { goTo } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { isErasableTab } from '../../../ui/install/device';
import { Target } from '../../../ui/input/Target';
import { Card, Page, Row } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import type { HomePlan } from '../links/formats';
import { StepPicture } from '../../workspace/StepPicture';
import { stepDetail, stepName } from '../../wording/stepWords';
import { isSendingDue } from './days';
import { practicedDates, practiceOn, today, unsentDates } from './diary';
import styles from './family.module.css';
import { InstallDialog } from './InstallDialog';
import { goesByItself } from './mailing';
import { SendResultsDialog } from './SendResultsDialog';
import { Unsent } from './Unsent';
import { useMailNews } from './useMailing';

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
  const { size, input, look } = useSettings();
  const grownUp = look === 'playful';
  const [open, setOpen] = useState<'send' | 'install'>();
  const close = (): void => setOpen(undefined);
  const date = useToday();
  useMailNews();
  const byItself = goesByItself(plan.id);
  const days = practiceOn(plan.id, date);
  const done = plan.steps.map((_, at) => days.some((day) => day.steps[at]?.status === 'done'));
  const next = done.indexOf(false);
  const count = practicedDates(plan.id).length;
  const unsent = unsentDates(plan.id);
  const erasable = isErasableTab();
  const due = isSendingDue(unsent, date);
  // A tab that may be erased might not be opened again in time for a later reminder.
  const urged = unsent.length > 0 && (due || (!byItself && (erasable || next < 0)));
  const keeping = byItself ? 'byItself' : erasable ? 'keptForAWeek' : 'kept';

  const install = (
    <Target grownUp={grownUp} onActivate={() => setOpen('install')}>
      <Icon name="addToHome" />
      {t('practice.install.title')}
    </Target>
  );
  const nudge = (due || erasable) && (
    <div className={styles.nudge}>
      <p>{t(due ? 'practice.family.due' : 'practice.install.nudge')}</p>
      {due ? (
        <Target grownUp={grownUp} onActivate={() => setOpen('send')}>
          {t('practice.family.sendNow')}
        </Target>
      ) : (
        install
      )}
    </div>
  );
  // Above the steps, it would push them off a phone's screen in larger print, and lengthen a switch's scan.
  const stepsFirst = size !== 'standard' || input.endsWith('switch');

  return (
    <Page title={t(next < 0 ? 'practice.family.allDone' : 'practice.family.today')}>
      {!stepsFirst && nudge}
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
      {stepsFirst && nudge}
      <Card>
        <p>
          <b>{count > 0 ? t('practice.family.days', { count }) : t('practice.family.noDays')}</b>{' '}
          {t(`practice.family.${keeping}`)}
        </p>
        {count > 0 && <Unsent dates={unsent} byItself={byItself} />}
        <Row>
          <Target
            look={urged ? 'accent' : byItself ? 'quiet' : 'button'}
            disabled={count === 0}
            grownUp={grownUp}
            onActivate={() => setOpen('send')}
          >
            <Icon name="upload" />
            {t('practice.family.send')}
          </Target>
          {due && erasable && install}
          <Target look="quiet" onActivate={() => goTo('/practice/plans')}>
            {t('practice.family.plans')}
          </Target>
          <Target look="quiet" onActivate={() => goTo('/practice/plans')}>
            {t('practice.family.toPaste')}
          </Target>
        </Row>
      </Card>
      {open === 'send' && <SendResultsDialog plan={plan} onClose={close} />}
      {open === 'install' && <InstallDialog onClose={close} />}
    </Page>
  );
}
