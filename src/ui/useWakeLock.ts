import { useEffect } from 'react';

/** Keeps the screen on while the caller shows, since someone using a switch or real tiles never touches it. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // Browsers drop the lock in the background, and may refuse it on a low battery or plain http.
    const take = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    take();
    document.addEventListener('visibilitychange', take);
    return () => {
      document.removeEventListener('visibilitychange', take);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
