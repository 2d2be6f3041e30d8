import { useEffect, useState, type ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import styles from './cards.module.css';

const AT_ONCE = 60;

/** Each card reads its client's sessions, so a long list comes in parts, and taps are answered between. */
export function CardList({ of, card }: { of: readonly Client[]; card(client: Client): ReactNode }): ReactNode {
  const [drawn, setDrawn] = useState(AT_ONCE);
  const more = drawn < of.length;
  if (drawn - AT_ONCE > of.length) setDrawn(Math.max(AT_ONCE, of.length));
  useEffect(() => {
    if (!more) return;
    const timer = setTimeout(() => setDrawn(drawn + AT_ONCE));
    return () => clearTimeout(timer);
  }, [more, drawn]);
  return of.length > 0 && <ul className={styles.cards}>{of.slice(0, drawn).map(card)}</ul>;
}
