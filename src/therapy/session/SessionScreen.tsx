import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { findActivity } from '../../activities/catalog';
import { useSettingsLayer } from '../../settings/context';
import type { SettingsChanges } from '../../settings/schema';
import { goTo } from '../../ui/address';
import { useWakeLock } from '../../ui/useWakeLock';
import { PinGate } from '../lock/PinGate';
import { CASELOAD } from '../workspace/addresses';
import { TilesStep } from './real-tiles/TilesStep';
import { canResume } from './resuming';
import { Schedule } from './Schedule';
import { clearBookmark, handOver, readBookmark, readMembers, type Members } from './sitting';
import { ActivityStep } from './steps/ActivityStep';
import { useBackGuard } from './useBackGuard';
import { SittingContext, useNewSitting } from './useSitting';

const GameStep = lazy(() => import('./steps/GameStep'));

/** The pictures must look like the tiles in the box, whose colors are the device's. */
function forRealTiles({ palette: _own, ...settings }: SettingsChanges): SettingsChanges {
  return { ...settings, brightPips: 'off', face: 'pips' };
}

function RunningSession({ loaded }: { loaded: Members }): ReactNode {
  const sitting = useNewSitting(loaded);
  const [at, setAt] = useState<number>();
  const [{ client, record }, other] = sitting.members;
  const step = record.steps[at ?? -1];
  const own = step?.medium === 'tiles' ? forRealTiles(client.settings) : client.settings;
  // In a group, each seat's settings hold during its turn.
  useSettingsLayer('client', other ? undefined : own);
  useWakeLock();
  useBackGuard();
  useEffect(handOver, []);

  function open(index: number): void {
    sitting.changeStep(index, { status: 'started' });
    setAt(index);
  }

  function screen(): ReactNode {
    if (!step || at === undefined) return <Schedule onOpen={open} />;
    const props = { at, step, onClose: () => setAt(undefined) };
    const activity = findActivity(step.activity);
    if (!activity) return <GameStep {...props} />;
    const Step = step.medium === 'tiles' ? TilesStep : ActivityStep;
    return <Step activity={activity} {...props} />;
  }

  return (
    <SittingContext value={sitting}>
      <Suspense>{screen()}</Suspense>
    </SittingContext>
  );
}

function NoSession(): ReactNode {
  useEffect(() => {
    clearBookmark();
    goTo(CASELOAD, { replace: true });
  }, []);
  return null;
}

function LoadedSession(): ReactNode {
  const [members, setMembers] = useState<Members | null>();
  useEffect(() => {
    void readMembers().then((read) => setMembers(read && canResume(read[0].record) ? read : null));
  }, []);
  if (members === undefined) return null;
  return members ? <RunningSession loaded={members} /> : <NoSession />;
}

/** `#/session`: the one screen of the workspace that a client is given. */
export default function SessionScreen(): ReactNode {
  const [open] = useState(() => readBookmark().sessionIds.length > 0);
  return open ? (
    <PinGate handsOver>
      <LoadedSession />
    </PinGate>
  ) : (
    <NoSession />
  );
}
