import { useEffect } from 'react';

/** A swipe or the Back button must not take a client to the caseload, so it lands on a copy of this address. */
export function useBackGuard(): void {
  useEffect(() => {
    const { hash } = location;
    const guard = (): void => {
      const guarded = (history.state as { guard?: boolean } | null)?.guard;
      if (location.hash === hash && !guarded) history.pushState({ guard: true }, '', hash);
    };
    guard();
    window.addEventListener('popstate', guard);
    return () => window.removeEventListener('popstate', guard);
  }, []);
}
