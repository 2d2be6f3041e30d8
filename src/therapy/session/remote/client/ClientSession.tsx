import { useCallback, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { KeeperContext, type Keeper } from '../../../../activities/runner/keeper';
import { markOf } from '../../../../session/remote/sight';
import { StepScreen } from '../../../../session/screens/StepScreen';
import { useSession } from '../../../../session/screens/useSession';
import { isOnScreen } from '../../../../session/steps';
import { useSettingsLayer } from '../../../../settings/context';
import { useBack } from '../../../../ui/back';
import { useAskBeforeUnload } from '../../../../ui/useAskBeforeUnload';
import { useWakeLock } from '../../../../ui/useWakeLock';
import { useWords } from '../../../../words/useWords';
import { Schedule } from '../../Schedule';
import { startBroadcast, type Broadcast } from './broadcast';
import { Calm } from './Calm';
import styles from './client.module.css';
import type { Play } from './keptVisit';
import { Pointer, type Pointing } from './Pointer';
import { Rest } from './Rest';
import type { Visit, VisitState } from './Visit';

/** The flock changes on this screen only. The therapist's works out the same from the items. */
function useFlock(first: Play['keepsakes']): Keeper {
  const [keepsakes, setKeepsakes] = useState(first);
  return useMemo(
    () => ({ keepsakes, keep: (change) => setKeepsakes((last) => ({ ...last, ...change(last) })) }),
    [keepsakes],
  );
}

interface ClientSessionProps {
  visit: Visit;
  state: VisitState;
  play: Play;
}

/** The session itself, which runs here so that its response times leave the network out. */
export function ClientSession({ visit, state, play }: ClientSessionProps): ReactNode {
  const { t } = useWords();
  const control = useSession(() => play.session, visit.keep, visit.now);
  const { session, send, latest } = control;
  const keeper = useFlock(play.keepsakes);
  const [pointing, setPointing] = useState<Pointing & { inHand: string | undefined }>();
  const stopPointing = useCallback(() => setPointing(undefined), []);
  useSettingsLayer('client', session.seats[0].settings);
  useWakeLock();
  // A swipe must not take a client out of the session.
  useBack(() => undefined);
  useAskBeforeUnload(() => visit.hasUnsent());

  const broadcast = useRef<Broadcast>(undefined);
  useLayoutEffect(() => {
    const { find, onSeen, stop } = (broadcast.current = startBroadcast(latest(), visit.signal));
    visit.play({
      send,
      latest,
      onSeen,
      point(spot) {
        const element = find(spot.thing);
        if (element) setPointing({ ...spot, element, inHand: markOf(latest()).inHand });
        return element !== undefined;
      },
    });
    return stop;
  }, [visit, send, latest]);
  useLayoutEffect(() => broadcast.current?.drawn(session), [session]);

  if (state.stage === 'ending' || session.lapsed)
    return (
      <Calm message={t('otherScreen.client.over')}>
        {visit.hasUnsent() && <p>{t('otherScreen.client.sending')}</p>}
      </Calm>
    );
  if (state.aside) return <Calm message={t('otherScreen.client.aside')} />;
  const isHeld = session.holds.includes('dialog');
  return (
    <KeeperContext value={keeper}>
      {session.step ? (
        <StepScreen
          key={session.stepsOpened}
          control={control}
          done={{ label: t('runner.next'), go: () => void send({ kind: 'close' }) }}
        />
      ) : (
        <Schedule control={control} side="client" canOpen={isOnScreen} />
      )}
      {pointing && session.holds.length === 0 && pointing.inHand === markOf(session).inHand && (
        <Pointer pointing={pointing} onDone={stopPointing} />
      )}
      {isHeld && <Rest />}
      {!session.step && visit.hasUnsent() && (
        <p className={styles.offline} role="status">
          {t('otherScreen.client.sending')}
        </p>
      )}
    </KeeperContext>
  );
}
