import type { CSSProperties, ReactNode } from 'react';
import { PAINT } from '../../../ui/art/paints';
import { span } from '../../boards/counts';
import styles from './scenery.module.css';

const COLORS = [PAINT.gold, PAINT.rose, PAINT.blue, PAINT.cream, PAINT.purple];
const PIECES = 14;

/** One burst from a point on the felt. It leaves nothing behind, so without motion there is none. */
export function Confetti({ x, y, reach }: { x: number; y: number; reach: number }): ReactNode {
  return span(0, PIECES - 1).map((at) => {
    const [angle, far] = [(at / (PIECES - 1)) * Math.PI, reach * (0.6 + (at % 3) * 0.2)];
    const flight = {
      '--x': `${Math.round(Math.cos(angle) * far * 0.7)}px`,
      '--y': `${Math.round(-Math.sin(angle) * far)}px`,
    };
    const style = { left: x, top: y, fontSize: reach / 14, background: COLORS[at % COLORS.length], ...flight };
    return <i key={at} className={styles.confetti} style={style as CSSProperties} />;
  });
}
