import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import type { Settings } from '../../settings/schema';
import { COLOR_VALUES, colorOf } from '../../tiles/colors';
import { brightValue } from '../theme/bright';
import styles from './Domino.module.css';
import { halfPath } from './pipShapes';

/** Lets a task withhold what it tests. Left out, the settings decide. */
export interface FaceOptions {
  face?: Settings['face'];
  colored?: boolean;
}

interface HalfFaceProps extends FaceOptions {
  number: number;
  x?: number;
  /** How far the tile is turned, so that a numeral can stand upright. */
  angle?: number;
}

/** The pips or numeral of one half, in a unit square around (`x`, 0). */
export function HalfFace({ number, x = 0, angle = 0, colored = true, ...options }: HalfFaceProps): ReactNode {
  const settings = useSettings();
  const face = options.face ?? settings.face;
  const color = colored ? colorOf(number, settings.palette) : undefined;
  const bright = settings.brightPips === 'off' ? undefined : brightValue(settings.brightPips);
  const fill = bright ?? COLOR_VALUES[color ?? 'black'];
  const upright = `translate(${x} 0) rotate(${-angle})`;

  if (face === 'numerals') {
    return (
      <text
        className={styles.numeral}
        transform={`${upright} scale(0.01)`}
        y={28}
        fontSize={number > 9 ? 66 : 82}
        fill={fill}
      >
        {number}
      </text>
    );
  }
  const pips = halfPath(number, face === 'shapes' ? color : undefined, face === 'both' ? 0 : x);
  if (face !== 'both') return <path className={styles.pips} d={pips} fill={fill} />;
  return (
    <g transform={upright}>
      <path className={styles.pips} transform="translate(0 -0.19) scale(0.6)" d={pips} fill={fill} />
      <text className={styles.smallNumeral} transform="scale(0.01)" y={42} fill={bright ?? COLOR_VALUES.black}>
        {number}
      </text>
    </g>
  );
}
