import { useEffect, useState, type ReactNode } from 'react';
import { Loading } from '../../ui/Loading';
import { DamageBoundary } from './DamageBoundary';
import { LockScreen } from './LockScreen';
import { useScreensUnlocked } from './screenLock';
import { SessionGuard } from './SessionGuard';
import { UpgradeScreen } from './UpgradeScreen';
import { useFollowSync } from './useFollowSync';
import { useLockState } from './useLock';

interface LockGateProps {
  /** For a screen that a client is given: once entered, it stays open for as long as the key is in memory. */
  handsOver?: boolean;
  children: ReactNode;
}

/** While locked, its children are not rendered, so nothing of theirs is read or in the page. */
export function LockGate({ handsOver, children }: LockGateProps): ReactNode {
  const state = useLockState();
  const unlocked = useScreensUnlocked();
  useFollowSync(state?.at === 'open');
  const [wasAdmitted, setAdmitted] = useState(false);
  const isOpen = state?.at === 'open' && (unlocked || Boolean(handsOver && wasAdmitted));
  if (isOpen !== wasAdmitted) setAdmitted(isOpen);

  useEffect(() => {
    // Back can bring a page out of the browser's cache just as it was left.
    const onShow = (event: PageTransitionEvent): void => setAdmitted((was) => was && !event.persisted);
    window.addEventListener('pageshow', onShow);
    return () => window.removeEventListener('pageshow', onShow);
  }, []);

  if (!state) return <Loading />;
  if (state.at === 'unencrypted') return <UpgradeScreen setAside={state.setAside} />;
  if (state.lock && !isOpen)
    return (
      <LockScreen lock={state.lock} hasKey={state.at === 'open'} inSession={handsOver} setAside={state.setAside} />
    );
  return (
    <DamageBoundary canMend={unlocked}>
      {handsOver ? children : <SessionGuard hasLock={isOpen}>{children}</SessionGuard>}
    </DamageBoundary>
  );
}
