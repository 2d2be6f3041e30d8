import { memo, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import { classes } from '../classes';
import { BEAK, BODY, COMB, EYE, FEATHERS, INK, leg, LEGS, OUTLINE, WATTLE, WING, WING_SHAPE } from './Chicken';
import styles from './Hen.module.css';
import { characterOf } from './henCharacters';
import { PAINT } from './paints';

export type Mood = 'idle' | 'walk' | 'peck' | 'happy' | 'puzzled' | 'talk' | 'sleep' | 'kind';

export interface HenProps extends ComponentProps<'svg'> {
  hen: number;
  mood?: Mood;
  /** She faces right unless this is set. */
  left?: boolean;
  /** How many of her gifts she wears, from 0 to 3. */
  gifts?: number;
}

/** A line that shows on any feathers and any sky. */
const edged = (d: string, color: string, width = 5): ReactNode => (
  <g fill="none">
    <path d={d} strokeWidth={width + 5} />
    <path d={d} stroke={color} strokeWidth={width} />
  </g>
);

const shutEye = (d: string): ReactNode => (
  <g fill="none">
    <path d={d} stroke="#fff" strokeOpacity=".55" strokeWidth="8" />
    <path d={d} strokeWidth="4" />
  </g>
);

const SMILING_EYE = shutEye('M138 65q8-13 17 0');
const SLEEPING_EYE = shutEye('M138 61q8 9 17 0');

const OPEN_BEAK = (
  <g fill={PAINT.gold} strokeWidth="3">
    <path className={styles.jaw} d="M164 66l22 12c-7 4-16 3-22-1-2-4-2-8 0-11z" />
    <path d="M165 55c9-3 19-1 26 4-8 5-17 8-27 9-2-5-1-9 1-13z" />
  </g>
);

const HEART = <path d="M82 26c-12-17-30 4 0 23 30-19 12-40 0-23z" fill={PAINT.rose} strokeWidth="3" />;
const NOTE = edged('M182 36a4 3 0 1 1 0-1V10l11 6', PAINT.gold);

/** What floats beside her. It is drawn for a hen who faces right. */
const SIGNS: Partial<Record<Mood, ReactNode>> = {
  puzzled: edged('M172 14c0-13 21-13 21 0 0 8-11 7-11 16m0 13v.1', PAINT.gold, 6),
  sleep: edged('M160 38h12l-12 14h12M178 8h17l-17 20h17', PAINT.cream, 4),
  talk: edged('M195 47l7-7m-2 27h9m-14 19 7 6', PAINT.cream, 2.5),
};

/** Question marks and letters must not be mirrored with her. */
const UNMIRRORED = 'matrix(-1 0 0 1 360 0)';

/** A chicken who moves, each in her own way. She is square, and holds a pose where there is no motion. */
export const Hen = memo(function Hen({
  hen,
  mood = 'idle',
  left,
  gifts = 0,
  className,
  style,
  ...box
}: HenProps): ReactNode {
  const { dance, mark, hat, collar, boots } = characterOf(hen);
  const happy = mood === 'happy';
  const sign = happy ? (dance === 'sing' ? NOTE : HEART) : SIGNS[mood];
  return (
    <svg
      viewBox="0 0 200 200"
      color={FEATHERS[hen % FEATHERS.length]}
      aria-hidden
      data-mood={mood}
      className={classes(styles.hen, styles[mood], happy && styles[dance], className)}
      style={{ '--hen-number': hen, ...style } as CSSProperties}
      {...box}
    >
      <g {...OUTLINE} transform={left ? 'matrix(-1 0 0 1 200 0)' : undefined}>
        <ellipse cx="106" cy="194" rx="52" ry="6" fill={INK} fillOpacity=".16" stroke="none" />
        <g className={styles.whole}>
          {mood !== 'sleep' &&
            LEGS.map((d, at) => (
              <g key={d} className={at ? styles.front : styles.back}>
                {leg(d)}
                {gifts > 2 && (
                  <path d={`M${83 + at * 29} 174h17v10c12 1 12 13 6 13h-23z`} fill={boots} strokeWidth="3" />
                )}
              </g>
            ))}
          <g className={styles.body}>
            {gifts < 1 && COMB}
            {BODY}
            <g className={styles.wing}>
              <path d={WING_SHAPE} fill="currentColor" stroke="none" />
              {WING}
            </g>
            {happy || mood === 'kind' ? SMILING_EYE : mood === 'sleep' ? SLEEPING_EYE : EYE}
            {mood === 'idle' && (
              <g className={styles.lid}>
                <circle cx="146" cy="61" r="10.5" fill="currentColor" stroke="none" />
                {SLEEPING_EYE}
              </g>
            )}
            {mark}
            {gifts > 1 && collar}
            {WATTLE}
            {happy || mood === 'talk' ? OPEN_BEAK : BEAK}
            {gifts > 0 && hat}
          </g>
        </g>
        {sign && (
          <g transform={left && !happy && mood !== 'talk' ? UNMIRRORED : undefined}>
            <g className={styles.sign}>{sign}</g>
          </g>
        )}
      </g>
    </svg>
  );
});
