import { useSyncExternalStore } from 'react';
import { goTo, readQuery, useQuery } from '../../ui/address';
import { CASELOAD } from '../workspace/addresses';
import { isRealDay, localDay } from '../workspace/days';

/** A timer set for midnight would be late after the device has slept, so the clock is looked at often. */
const LOOK_EVERY_MS = 10_000;

function followClock(listener: () => void): () => void {
  const timer = setInterval(listener, LOOK_EVERY_MS);
  document.addEventListener('visibilitychange', listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', listener);
  };
}

export interface ChosenDay {
  day: string;
  today: string;
  choose(day: string): void;
}

/** The day that the address names. It never names today, so that a page left open follows midnight. */
export function useDay(): ChosenDay {
  const today = useSyncExternalStore(followClock, () => localDay());
  const asked = useQuery().get('day') ?? '';

  function choose(day: string): void {
    const query = readQuery();
    if (day === today) query.delete('day');
    else query.set('day', day);
    goTo([CASELOAD, String(query)].filter(Boolean).join('?'), { replace: true });
  }
  return { day: isRealDay(asked) ? asked : today, today, choose };
}
