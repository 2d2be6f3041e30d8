import { useState } from 'react';
import { goTo, useQuery } from '../../ui/address';
import { paperAddress } from '../workspace/addresses';
import { localDay } from '../workspace/days';
import { dayProblem } from './paperDays';

/** The day that the address names, or today. A date that is half typed stays out of the address. */
export function useDayAsked(clientId?: string): { day: string; isValid: boolean; setDay(day: string): void } {
  const query = useQuery();
  // Rows that are being typed in must not become tomorrow's at midnight.
  const [opened] = useState(localDay);
  const [typed, setTyped] = useState<{ text: string; over: URLSearchParams }>();
  const day = typed?.over === query ? typed.text : (query.get('day') ?? opened);
  return {
    day,
    isValid: !dayProblem(day, localDay()),
    setDay(next) {
      if (dayProblem(next, localDay())) return setTyped({ text: next, over: query });
      setTyped(undefined);
      goTo(paperAddress({ clientId, goal: query.get('goal') ?? undefined, day: next }), { replace: true });
    },
  };
}
