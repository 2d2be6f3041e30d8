import { useSyncExternalStore, type CSSProperties, type ReactNode } from 'react';
import { OUTLINE } from '../../ui/art/Chicken';
import { PAINT } from '../../ui/art/paints';
import type { Show } from './useShow';
import styles from './Yard.module.css';

const SPOTS = [
  [2, 14],
  [76, 0],
  [80, 56],
] as const;

/** Stars around something that is new. */
export function Sparkles(): ReactNode {
  return SPOTS.map(([left, top], at) => (
    <svg
      key={at}
      viewBox="-22 -22 44 44"
      className={styles.sparkle}
      style={{ left: `${left}%`, top: `${top}%`, '--at': at } as CSSProperties}
      aria-hidden
    >
      <path d="M0-20Q3-3 20 0 3 3 0 20-3 3-20 0-3-3 0-20z" fill={PAINT.lemon} {...OUTLINE} strokeWidth="2.5" />
    </svg>
  ));
}

/** Only one new thing shines at a time: the one that is being spoken of, or else the `newest`. */
export function Shine({ who, newest, show }: { who: string; newest: boolean; show: Show }): ReactNode {
  const shines = useSyncExternalStore(show.subscribe, () => (show.about() ? show.about() === who : newest));
  if (!shines) return null;
  return (
    <>
      <span className={styles.glow} data-shining="" />
      <Sparkles />
    </>
  );
}
