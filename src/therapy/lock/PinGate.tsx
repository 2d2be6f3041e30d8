import { useEffect, useState, type ReactNode } from 'react';
import { Page } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { SessionGuard } from './SessionGuard';
import { lock, useLocked } from './lock';
import { PinEntry } from './PinEntry';

function LockScreen(): ReactNode {
  const { t } = useWords();
  return (
    <Page title={t('data.pin.enter')}>
      <PinEntry />
    </Page>
  );
}

function Gate({ children }: { children: ReactNode }): ReactNode {
  return useLocked() ? <LockScreen /> : <SessionGuard>{children}</SessionGuard>;
}

function HandOverGate({ children }: { children: ReactNode }): ReactNode {
  const locked = useLocked();
  const [admitted, setAdmitted] = useState(!locked);
  if (!locked && !admitted) setAdmitted(true);

  useEffect(() => {
    if (admitted) lock();
  }, [admitted]);
  useEffect(() => {
    // Back can bring a page out of the browser's cache just as it was left.
    const onShow = (event: PageTransitionEvent): void => setAdmitted((was) => was && !event.persisted);
    window.addEventListener('pageshow', onShow);
    return () => window.removeEventListener('pageshow', onShow);
  }, []);

  return admitted ? children : <LockScreen />;
}

interface PinGateProps {
  /** For a screen that a client is given: it stays open once entered, and locks every other behind it. */
  handsOver?: boolean;
  children: ReactNode;
}

/** While locked, its children are not rendered, so nothing of theirs is read or in the page. */
export function PinGate({ handsOver, children }: PinGateProps): ReactNode {
  return handsOver ? <HandOverGate>{children}</HandOverGate> : <Gate>{children}</Gate>;
}
