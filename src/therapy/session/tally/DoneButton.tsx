import { useState, type ReactNode } from 'react';
import { openGoals, tallyOf } from '../../../session/ownTally';
import type { SessionControl } from '../../../session/screens/useSession';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { fullName } from '../../wording/ownNames';

/** Ends the tally. A running clock may be a try that ends now or one that was forgotten, so she is asked which. */
export function DoneButton({ control: { session, send } }: { control: SessionControl }): ReactNode {
  const { t } = useWords();
  const [asking, setAsking] = useState(false);
  const running = session.seats.flatMap((seat) => {
    const goals = openGoals(session, seat);
    return goals
      .filter((goal) => tallyOf(seat, goal).clock)
      .map((goal) => ({ seat, goal, name: fullName(goal, goals) }));
  });
  const close = (): void => void send({ kind: 'close' });
  function record(): void {
    for (const { seat, goal } of running)
      send({ kind: 'tally', seat: seat.number, goal: goal.activity, tap: { kind: 'clock' } });
    close();
  }
  return (
    <>
      <Target onActivate={running.length > 0 ? () => setAsking(true) : close}>
        <Icon name="check" />
        {t('common.done')}
      </Target>
      {asking && running.length > 0 && (
        <Dialog
          title={t('tally.running.title', { count: running.length })}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Target onActivate={close}>{t('tally.running.discard')}</Target>
              <Target look="accent" onActivate={record}>
                {t('tally.running.keep')}
              </Target>
            </>
          }
        >
          {running.map(({ seat, goal, name }) => (
            <p key={`${seat.number} ${goal.activity}`}>
              <bdi>{seat.name}</bdi>: <bdi>{name}</bdi>
            </p>
          ))}
        </Dialog>
      )}
    </>
  );
}
