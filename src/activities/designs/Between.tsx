import type { ReactNode } from 'react';
import styles from './Board.module.css';
import type { Pair } from './layout';
import { ViewSign } from './marks';
import type { View } from './views';

/** What stands between the model and the mat: a mirror, or a sign that says how they differ. */
export function Between({ pair, rows, view }: { pair: Pair; rows: number; view: View }): ReactNode {
  const { sign, mat, sideBySide } = pair;
  const isMirror = view === 'mirrored' && sideBySide;
  const [width, height] = isMirror ? [Math.max(14, 0.42 * sign.size), rows * mat.side] : [sign.size, sign.size];
  const box = { left: sign.x - width / 2, top: sign.y - height / 2, width, height };
  if (isMirror) return <div className={styles.mirror} style={box} />;
  return (
    <svg className={styles.sign} style={box} viewBox="-14 -14 28 28" aria-hidden>
      <ViewSign view={view} />
    </svg>
  );
}
