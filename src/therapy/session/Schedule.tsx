import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import type { SessionControl } from '../../session/screens/useSession';
import type { Seat } from '../../session/session';
import { isOver, lengthLeft } from '../../session/steps';
import { useSettings } from '../../settings/context';
import { isOwn } from '../../storage/item';
import type { PlanStep } from '../../storage/records/plan';
import { Icon } from '../../ui/art/Icon';
import { RestButton } from '../../ui/input/RestButton';
import { bringIntoView } from '../../ui/input/scrolling';
import { Target } from '../../ui/input/Target';
import { Loading } from '../../ui/Loading';
import { Name } from '../../ui/Name';
import { hush, say } from '../../ui/sound/speech';
import { useWords } from '../../words/useWords';
import { ClientPicture } from '../workspace/ClientPicture';
import { StepPicture } from '../workspace/StepPicture';
import { stepName } from '../wording/stepWords';
import { scheduledText } from '../wording/planWords';
import { AddStepButton } from './AddStepButton';
import styles from './session.module.css';
import { LeaveButton } from './strip/LeaveButton';
import { NoteButton } from './strip/NoteDialog';

const ClientYard = lazy(() => import('./ClientYard'));

interface ScheduleProps {
  control: SessionControl;
  /** Whose screen this is, in a session on two. The client's has no name, and the therapist's is silent. */
  side?: 'client' | 'therapist';
  canOpen?(step: PlanStep): boolean;
  /** A line under the name. */
  status?: ReactNode;
  /** One more of the therapist's buttons. */
  children?: ReactNode;
}

/** The client's view of the session: what is done, what comes now, and what follows. */
export function Schedule({ control, side, canOpen = () => true, status, children }: ScheduleProps): ReactNode {
  const { t } = useWords();
  const { session, send } = control;
  const { steps } = session.seats[0].record;
  const onOpen = (at: number): void => void send({ kind: 'open', at });
  // A page that closed on a step's last item never marked the step done.
  const over = steps.map((step, at) => {
    const isPlayedOut = ({ items }: Seat): boolean => {
      const played = items.filter((item) => item.step === at && (item.counted || session.seats.length === 1));
      return lengthLeft(step, played).amount === 0;
    };
    return isOver(step) || session.seats.every(isPlayedOut);
  });
  const goals = session.seats.flatMap((seat) => seat.goals ?? []);
  const cutOff = steps.findIndex((step, at) => step.status === 'started' && !over[at]);
  const next = cutOff >= 0 ? cutOff : over.indexOf(false);
  const coming = steps[next];
  const comingName = coming && stepName(t, coming, goals);
  const headline = comingName
    ? t(over.includes(true) ? 'session.say.next' : 'session.say.first', { name: comingName })
    : t('runner.say.finished');

  const [seat] = session.seats;
  const hasYard = useSettings().look === 'playful' && !seat.record.groupId && !side;
  const [inYard, setInYard] = useState(false);
  const leaveYard = (): void => setInYard(false);

  useEffect(() => {
    if (inYard || side === 'therapist') return;
    void say(headline);
    return hush;
  }, [headline, inYard, side]);

  if (inYard) {
    return (
      <Suspense fallback={<Loading />}>
        <ClientYard seat={seat} onPlay={coming ? () => onOpen(next) : leaveYard} onClose={leaveYard} />
      </Suspense>
    );
  }
  return (
    <main className={styles.schedule} data-schedule="">
      <ul className={styles.people}>
        {side !== 'client' &&
          session.seats.map(({ number, name, picture = '' }) => (
            <li key={number}>
              {hasYard ? (
                <Target
                  className={styles.toYard}
                  label={t('playtime.say.toYard')}
                  data-scan-last=""
                  onActivate={() => setInYard(true)}
                >
                  <ClientPicture picture={picture} size="1.8em" />
                  <span className={styles.yardWord}>{t('playtime.say.toYard')}</span>
                </Target>
              ) : (
                <ClientPicture picture={picture} size="2.2em" />
              )}
              <Name name={name} among={session.seats.map((seat) => seat.name)} />
            </li>
          ))}
        {status && <li className={styles.status}>{status}</li>}
      </ul>
      <div className={styles.stage} data-stage="">
        <h1 data-prompt="">{headline}</h1>
        <ol className={styles.steps}>
          {steps.map((step, at) => (
            <li key={at} ref={at === next ? bringIntoView : undefined}>
              <Target
                look="bare"
                className={styles.step}
                data-state={over[at] ? 'over' : at === next ? 'next' : 'later'}
                data-scan-last={at === next ? undefined : ''}
                disabled={!canOpen(step) || (over[at] && step.status !== 'skipped' && !isOwn(step))}
                onActivate={() => onOpen(at)}
              >
                <StepPicture activity={step.activity} />
                <span className={styles.mark}>
                  {over[at] ? <Icon name={step.status === 'skipped' ? 'skip' : 'check'} /> : at + 1}
                </span>
                <b>{stepName(t, step, goals)}</b>
                <span>
                  {over[at] ? t(step.status === 'skipped' ? 'session.skipped' : 'common.done') : scheduledText(t, step)}
                  {step.medium === 'tiles' && ` · ${t('session.medium.tiles')}`}
                </span>
              </Target>
            </li>
          ))}
        </ol>
        {coming && (side !== 'client' || canOpen(coming)) && (
          <Target look="accent" className={styles.go} disabled={!canOpen(coming)} onActivate={() => onOpen(next)}>
            <Icon name="play" />
            {t(coming.status === 'started' ? 'session.carryOn' : 'session.start')}
          </Target>
        )}
      </div>
      <div className={styles.foot}>
        <RestButton />
        {side !== 'client' && (
          <div className={styles.therapist} data-unscanned="" data-size="standard">
            {children}
            <AddStepButton control={control} />
            <NoteButton control={control} />
            <LeaveButton control={control} finished={!coming} />
          </div>
        )}
      </div>
    </main>
  );
}
