import { lazy, useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { isTallying, openStepOf } from '../../session/advance';
import { henNames } from '../../session/screens/henNames';
import { StepScreen } from '../../session/screens/StepScreen';
import { useSession, type SessionControl } from '../../session/screens/useSession';
import { takeUp, type OpenSession, type Seat, type StoredSession } from '../../session/session';
import { isOnScreen } from '../../session/steps';
import { useSettingsLayer } from '../../settings/context';
import type { SettingsChanges } from '../../settings/schema';
import { newId, seedFrom } from '../../storage/id';
import { watch } from '../../storage/watch';
import { goTo, readQuery } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { useBack } from '../../ui/back';
import { Target } from '../../ui/input/Target';
import { Notice } from '../../ui/Notice';
import { useRead } from '../../ui/useRead';
import { useWakeLock } from '../../ui/useWakeLock';
import { useWords } from '../../words/useWords';
import { handOver, takeBack } from '../lock/handOver';
import { LockGate } from '../lock/LockGate';
import { lockScreens } from '../lock/screenLock';
import { CASELOAD } from '../workspace/addresses';
import { ClientKeeper } from './ClientKeeper';
import { keepSession, readStored, seatsOf } from './keeping';
import { presenceOf } from './remote/presence';
import { KnockDialog, ScreenDialog } from './remote/ScreenDialog';
import { Status } from './remote/Status';
import { useOtherScreen } from './remote/useOtherScreen';
import { WatchedStep } from './remote/WatchedStep';
import { canResume, setTabSession, tabSession } from './resuming';
import { Schedule } from './Schedule';
import styles from './session.module.css';
import { Strip } from './strip/Strip';

const OwnStep = lazy(() => import('./tally/OwnStep'));
const GroupTiles = lazy(() => import('./tally/GroupTiles'));

interface Loaded {
  seats: OpenSession['seats'];
  stored: StoredSession;
}

/** Is given the record of a client who is left, if there is one. */
type OnSeatGone = (recordId: string | undefined) => void;

/** The pictures must look like the tiles in the box, whose colors are the device's. */
function forRealTiles({ palette: _own, ...settings }: SettingsChanges): SettingsChanges {
  return { ...settings, brightPips: 'off', face: 'pips' };
}

/** The therapist's columns of buttons, in the steps that have them. */
function scoringOf(control: SessionControl): ReactNode {
  if (isTallying(control.session)) return <OwnStep control={control} />;
  const run = control.session.step?.run;
  const inPlay = run?.medium === 'tiles' && run.plan.seats && run.ready && !run.finished;
  return inPlay && <GroupTiles control={control} run={run} />;
}

function RunningSession({ loaded, onSeatGone }: { loaded: Loaded; onSeatGone: OnSeatGone }): ReactNode {
  const { t } = useWords();
  const stored = useRef(loaded.stored);
  const here = useSession(
    () =>
      takeUp({
        seats: loaded.seats,
        games: loaded.stored.games,
        visit: newId(),
        seed: seedFrom(readQuery().get('seed')),
        now: Date.now(),
        henNames: henNames(t),
      }),
    (before, after) => void keepSession(before, after, stored.current),
  );
  const screens = useOtherScreen(here);
  const { control, other } = screens;
  const { session, send } = here;
  const [inviting, setInviting] = useState(false);
  const [folded, setFolded] = useState(false);
  const [{ settings, record }, second] = session.seats;
  // In a group, each seat's settings hold during its turn. On another screen, they hold there.
  const own = second || other ? undefined : settings;
  useSettingsLayer('client', openStepOf(session)?.medium === 'tiles' ? forRealTiles(own ?? {}) : own);
  useWakeLock();
  // A swipe or the Back button must not take a client to the caseload.
  useBack(() => undefined);
  useEffect(handOver, []);
  useEffect(lockScreens, []);

  const follow = useEffectEvent((read: StoredSession) => {
    stored.current = read;
    if (read.seats.length >= loaded.seats.length) return void send({ kind: 'catch-up', stored: read });
    screens.part();
    onSeatGone(read.seats[0]?.record.id);
  });
  // A read that fails here loses nothing: play goes on, and what it records is held until it can be saved.
  useEffect(() => watch(() => readStored(...loaded.seats.map(({ record }) => record.id)), follow), [loaded]);

  if (session.lapsed) return <Notice message={t('session.lapsed')} />;
  if (other?.state.over === 'otherTab') return <Notice message={t('otherScreen.otherTab')} />;

  const strip = <Strip control={control} remote={other?.watched?.strip} folded={folded} onFold={setFolded} />;
  const [knock] = other?.state.knocks ?? [];
  const isReady = !other || presenceOf(other.state) === 'here';
  return (
    <>
      {session.step ? (
        <StepScreen
          key={session.stepsOpened}
          control={control}
          strip={strip}
          scoring={scoringOf(control)}
          done={{ label: t('runner.next'), go: () => void send({ kind: 'close' }) }}
        />
      ) : other?.watched ? (
        <WatchedStep key={other.state.frame?.sight.mark.opened} other={other} strip={strip} />
      ) : (
        <Schedule
          control={control}
          side={other && 'therapist'}
          canOpen={(step) => isReady || !isOnScreen(step)}
          status={other && <Status state={other.state} />}
        >
          {!record.groupId && (other || record.steps.some((step) => isOnScreen(step) && step.status !== 'done')) && (
            <Target label={t('otherScreen.title')} onActivate={() => setInviting(true)}>
              <Icon name="phone" />
              <span className={styles.screenWord}>{t('otherScreen.title')}</span>
            </Target>
          )}
        </Schedule>
      )}
      {inviting && <ScreenDialog screens={screens} onClose={() => setInviting(false)} />}
      {other && knock && <KnockDialog key={knock.id} other={other} knock={knock} onAdmit={() => setInviting(false)} />}
    </>
  );
}

function NoSession(): ReactNode {
  useEffect(() => {
    setTabSession(null);
    takeBack();
    goTo(CASELOAD, { replace: true });
  }, []);
  return null;
}

async function load(recordId: string): Promise<Loaded | null> {
  const stored = await readStored(recordId);
  const seats = await seatsOf(stored);
  const open = seats.find(({ record }) => canResume(record))?.record;
  if (!open) return null;
  // A group goes on as a whole, even where one of its records was ended apart.
  function rejoined(seat: Seat): Seat {
    const { endedAt, ...record } = seat.record;
    const steps = record.steps.map((step, at) => ({ ...step, status: open?.steps[at]?.status ?? step.status }));
    return endedAt ? { ...seat, record: { ...record, steps } } : seat;
  }
  const [first, ...others] = seats.map(rejoined);
  return first ? { seats: [first, ...others], stored } : null;
}

interface LoadedSessionProps {
  recordId: string;
  /** The session was on this screen, where a client may be, so its loss must not lead to the caseload. */
  wasRunning: boolean;
  onSeatGone: OnSeatGone;
}

function LoadedSession({ recordId, wasRunning, onSeatGone }: LoadedSessionProps): ReactNode {
  const { t } = useWords();
  const loaded = useRead(() => load(recordId));
  if (loaded === undefined) return null;
  if (loaded)
    return (
      <ClientKeeper seats={loaded.seats}>
        <RunningSession loaded={loaded} onSeatGone={onSeatGone} />
      </ClientKeeper>
    );
  return wasRunning ? <Notice message={t('session.deleted')} /> : <NoSession />;
}

function TabSession(): ReactNode {
  const first = useRead(tabSession);
  const [{ loads, left }, setReload] = useState<{ loads: number; left?: string }>({ loads: 0 });
  if (first === undefined) return null;
  if (first === null) return <NoSession />;
  function reload(recordId: string | undefined): void {
    if (recordId) setTabSession(recordId);
    setReload({ loads: loads + 1, left: recordId });
  }
  return <LoadedSession key={loads} recordId={left ?? first} wasRunning={loads > 0} onSeatGone={reload} />;
}

/** `#/session`: the one screen of the workspace that a client is given. */
export default function SessionScreen(): ReactNode {
  return (
    <LockGate handsOver>
      <TabSession />
    </LockGate>
  );
}
