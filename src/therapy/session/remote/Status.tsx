import { useEffect, useState, type ReactNode } from 'react';
import { useWords } from '../../../words/useWords';
import type { LineState } from './Line';
import { presenceOf } from './presence';
import styles from './remote.module.css';

const LATE_MS = 6000;

/** True for a while after the count has risen. */
function useJustRose(count: number | undefined): boolean {
  const [settled, setSettled] = useState(count);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(count), LATE_MS);
    return () => clearTimeout(timer);
  }, [count]);
  return count !== undefined && settled !== undefined && count > settled;
}

/** One line on the client's screen: whether it is there, and whether a tap of hers came too late for it. */
export function Status({ state, watching }: { state: LineState; watching?: boolean }): ReactNode {
  const { t } = useWords();
  const presence = presenceOf(state);
  const wasLate = useJustRose(state.stay?.late);
  const said = presence !== 'here' ? presence : wasLate ? 'late' : watching ? 'watching' : 'here';
  return (
    <p className={styles.status} role="status" data-presence={presence} data-alert={wasLate || undefined}>
      {t(`otherScreen.status.${said}`)}
    </p>
  );
}
