import { useState, type ReactNode } from 'react';
import { dayInWords } from '../../../storage/time';
import { goTo } from '../../../ui/address';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { Card, Page, Row } from '../../../ui/Page';
import { useWords } from '../../../words/useWords';
import { stepName } from '../../wording/stepWords';
import { AddPlansCard, type Brought } from './AddPlansCard';
import { forgetPlan, keptPlans, practicedDates, unsentDates } from './diary';
import { goesByItself } from './mailing';
import type { Taken } from './taking';
import { Unsent } from './Unsent';
import { useMailing, useMailNews } from './useMailing';

/** The plans on a family's device, and a place to paste one: an installed iPad app does not receive links. */
export function PlansScreen({ arrived }: { arrived?: Taken[] }): ReactNode {
  const { t, language } = useWords();
  const [brought, setBrought] = useState<Brought | undefined>(arrived && { taken: arrived, from: 'link' });
  const [removing, setRemoving] = useState<string>();
  const cancel = (): void => setRemoving(undefined);
  useMailing(brought);
  useMailNews();

  return (
    <Page title={t('practice.title')}>
      {keptPlans().map(({ id, assignedAt, steps }) => (
        <Card key={id} title={t('practice.assigned', { day: dayInWords(assignedAt, language) })}>
          <p>{steps.map((step) => stepName(t, step)).join(', ')}</p>
          {practicedDates(id).length > 0 && <Unsent dates={unsentDates(id)} byItself={goesByItself(id)} />}
          <Row>
            <Target look="accent" onActivate={() => goTo(`/practice/${id}`)}>
              <Icon name="play" />
              {t('practice.family.open')}
            </Target>
            <Target look="quiet" grownUp onActivate={() => setRemoving(id)}>
              <Icon name="trash" />
              {t('practice.family.remove')}
            </Target>
          </Row>
        </Card>
      ))}
      <div data-grown-ups="">
        <AddPlansCard brought={brought} onBrought={setBrought} />
      </div>
      {removing && (
        <Dialog
          title={t('practice.family.removeQuestion')}
          onClose={cancel}
          actions={
            <>
              <Target onActivate={cancel}>{t('common.cancel')}</Target>
              <Target
                onActivate={() => {
                  forgetPlan(removing);
                  cancel();
                }}
              >
                {t('practice.family.remove')}
              </Target>
            </>
          }
        >
          <p>
            {t(
              goesByItself(removing) && unsentDates(removing).length === 0
                ? 'practice.family.removeSent'
                : 'practice.family.removeAbout',
            )}
          </p>
        </Dialog>
      )}
    </Page>
  );
}
