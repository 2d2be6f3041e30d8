import { useEffect, useReducer } from 'react';
import { listLocal } from '../../../storage/local';
import { useHub } from '../../../ui/hubInfo';
import { mailResults, onMailNews } from './mailing';
import { TO_MAIL } from './toMail';

/** The therapist's device may open the mailbox only after the family's first try. */
const RETRY_MS = 30_000;

/** Sends results now, whenever `moment` changes, and when the family leaves the screen or comes back to it. */
export function useMailing(moment: unknown): void {
  const hasHub = typeof useHub() === 'object';
  useEffect(mailResults, [hasHub, moment]);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || (listLocal(TO_MAIL)[0] && mailResults()), RETRY_MS);
    window.addEventListener('online', mailResults);
    document.addEventListener('visibilitychange', mailResults);
    return () => {
      clearInterval(timer);
      window.removeEventListener('online', mailResults);
      document.removeEventListener('visibilitychange', mailResults);
      mailResults();
    };
  }, []);
}

/** Draws the screen again when days have gone. */
export function useMailNews(): void {
  const [, draw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => onMailNews(draw), []);
}
