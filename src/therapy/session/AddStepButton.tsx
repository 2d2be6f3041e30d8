import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { SessionControl } from '../../session/screens/useSession';
import { canPlay, usualStep } from '../../session/steps';
import { OWN } from '../../storage/item';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';

const StepPicker = lazy(() => import('./StepPicker').then((module) => ({ default: module.StepPicker })));

/** For clients with goals that the therapist scores: adds those goals to a session or, if it has them, an activity. */
export function AddStepButton({ control: { session, send } }: { control: SessionControl }): ReactNode {
  const { t } = useWords();
  const [picking, setPicking] = useState(false);
  const [seat] = session.seats;
  const add = (id: string): void => void send({ kind: 'add', step: usualStep(id, seat) });
  const close = (): void => setPicking(false);
  if (!session.seats.some(({ goals }) => goals?.length)) return null;
  const hasGoals = seat.record.steps.some(({ activity }) => activity === OWN);
  if (hasGoals && seat.record.groupId) return null;
  return (
    <>
      <Target onActivate={() => (hasGoals ? setPicking(true) : add(OWN))}>
        <Icon name="plus" />
        {t(hasGoals ? 'tally.dominoes' : 'tally.name')}
      </Target>
      {picking && (
        <Dialog
          wide
          title={t('session.plans.add')}
          onClose={close}
          actions={<Target onActivate={close}>{t('common.cancel')}</Target>}
        >
          <Suspense>
            <StepPicker offers={(id) => canPlay(usualStep(id), seat)} onPick={add} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
