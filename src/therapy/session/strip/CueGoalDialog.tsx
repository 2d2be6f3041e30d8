import type { ReactNode } from 'react';
import type { TherapistCue } from '../../../activities/run/run';
import { openGoals } from '../../../session/ownTally';
import type { OpenSession, OwnGoal, Seat } from '../../../session/session';
import { Dialog } from '../../../ui/Dialog';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { buttonName } from '../../wording/ownNames';
import { ClientPicture } from '../../workspace/ClientPicture';
import styles from './strip.module.css';

interface CueGoalDialogProps {
  session: OpenSession;
  cue: TherapistCue;
  onChoose(seat: Seat, goal: OwnGoal): void;
  onClose(): void;
}

/** Asks which of her own goals a cue was for. In a group, the same tap says whose it was. */
export function CueGoalDialog({ session, cue, onChoose, onClose }: CueGoalDialogProps): ReactNode {
  const { t } = useWords();
  const group = session.seats.length > 1;
  return (
    <Dialog
      wide={group}
      title={t(`tally.cueFor.${cue}`)}
      onClose={onClose}
      actions={
        <Target look="quiet" onActivate={onClose}>
          {t('common.cancel')}
        </Target>
      }
    >
      {session.seats.map((seat) => {
        const goals = openGoals(session, seat);
        return (
          goals.length > 0 && (
            <div key={seat.number} role="group" aria-label={seat.name} className={styles.goals}>
              {group && (
                <b>
                  <ClientPicture picture={seat.picture ?? ''} size="2em" />
                  <bdi>{seat.name}</bdi>
                </b>
              )}
              {goals.map((goal) => (
                <Target key={goal.activity} onActivate={() => onChoose(seat, goal)}>
                  <bdi>{buttonName(goal, goals)}</bdi>
                </Target>
              ))}
            </div>
          )
        );
      })}
    </Dialog>
  );
}
