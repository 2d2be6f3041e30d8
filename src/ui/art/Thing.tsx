import { memo, type ComponentProps, type ReactNode } from 'react';
import { INK, OUTLINE } from './Chicken';
import { Egg } from './Egg';
import { PAINT } from './paints';

export type ThingName =
  'egg' | 'duck' | 'apple' | 'seed' | 'flower' | 'balloon' | 'berry' | 'star' | 'chick' | 'butterfly';

export interface ThingProps extends ComponentProps<'svg'> {
  name: ThingName;
  /** In place of its own color. */
  color?: string;
}

const { cream, gold, lemon, orange, red, rose, blue, leaf, purple } = PAINT;

const shine = (d: string): ReactNode => <path d={d} fill="none" stroke="#fff" strokeOpacity=".8" strokeWidth="5" />;

const eye = (x: number, y: number): ReactNode => (
  <g stroke="none">
    <circle cx={x} cy={y} r="5.5" fill="#fff" />
    <circle cx={x + 0.6} cy={y} r="3.8" fill={INK} />
  </g>
);

/** Each thing's own color, and its drawing, in which whatever has no fill takes that color. */
const THINGS: Record<ThingName, readonly [string, ReactNode]> = {
  egg: ['#fbe3b8', <Egg key="egg" shell="currentColor" x="12" y="2" width="76" height="96" stroke="none" />],
  duck: [
    lemon,
    <>
      <path d="M78 28q12 0 18 6-6 7-19 6z" fill={orange} />
      <path d="M6 46c14 9 28 9 42 4-14-16-4-38 14-38 20 0 27 22 13 36 18 14 10 40-16 40H38C16 88 6 70 6 46z" />
      <path d="M28 64q14 16 32-1" fill="none" />
      {eye(66, 28)}
    </>,
  ],
  apple: [
    red,
    <>
      <path d="M50 30c18-12 40-2 40 24 0 24-18 46-40 38-22 8-40-14-40-38 0-26 22-36 40-24z" />
      <path d="M50 33q0-15-7-24" fill="none" strokeWidth="5" />
      <path d="M52 22q4-18 25-15-4 19-25 15z" fill={leaf} />
      {shine('M22 54q0-11 9-15')}
    </>,
  ],
  seed: [
    gold,
    <>
      <path d="M50 92C34 86 18 54 18 34c0-30 64-30 64 0 0 20-16 52-32 58z" />
      <path d="M50 84c-8-8-12-20-10-28 3-9 17-9 20 0 2 8-2 20-10 28z" fill={cream} fillOpacity=".6" stroke="none" />
      {shine('M30 36q0-9 9-12')}
    </>,
  ],
  flower: [
    rose,
    <>
      <path d="M50 62v34" />
      <path d="M50 93q4-20 26-17-4 20-26 17z" fill={leaf} />
      <path d="M38 23c-4-26 28-26 24 0 24-12 34 19 8 23 19 19-8 37-20 14-12 23-39 5-20-14C4 42 14 11 38 23z" />
      <circle cx="50" cy="39" r="10" fill={cream} />
    </>,
  ],
  balloon: [
    blue,
    <>
      <path d="M50 78q-8 7 0 11t-2 9" fill="none" strokeWidth="3" />
      <path d="M50 70l-7 9h14z" />
      <path d="M50 72C32 68 20 52 20 34c0-41 60-41 60 0 0 18-12 34-30 38z" />
      {shine('M31 32q1-12 11-16')}
    </>,
  ],
  berry: [
    '#e5344a',
    <>
      <path d="M50 95C30 88 13 62 14 43c2-26 70-26 72 0 1 19-16 45-36 52z" />
      <path d="M50 18V6" strokeWidth="5" />
      <path d="M50 17q-16-8-30 7l15 3-4 13 15-7 6 11 6-12 14 6-5-12 13-3Q66 9 50 17z" fill={leaf} />
      <path d="M28 50v3m15 1v3m15-2v3m14-9v3M35 66v3m15 1v3m15-8v3M50 83v1" stroke={PAINT.glow} strokeWidth="3" />
    </>,
  ],
  star: [
    '#ffd84a',
    <>
      <path d="M50 6l15 27 30 6-21 23 4 30-28-13-28 13 4-30L5 39l30-6z" />
      <path d="M41 48v3m18-3v3M43 61q7 6 14 0" fill="none" />
    </>,
  ],
  chick: [
    '#ffe45c',
    <>
      <path d="M41 82v12h7m9-12v12h7" fill="none" stroke={orange} strokeWidth="5" />
      <path d="M78 32l16 7-16 7z" fill={orange} />
      <path d="M56 15q-8-5-7-10m9 10q0-7 6-10" fill="none" strokeWidth="3" />
      <path d="M9 48q12 5 23-2c-6-38 50-42 49-8 0 6-2 10-4 13 10 20-6 34-28 34S12 70 9 48z" />
      <path d="M32 61q10 15 23 0" fill="none" />
      {eye(66, 33)}
    </>,
  ],
  butterfly: [
    purple,
    <>
      <path d="M50 48C36 10 2 12 6 38q3 15 18 17C6 74 34 98 50 62c16 36 44 12 26-7q15-2 18-17C98 12 64 10 50 48z" />
      <path d="M20 34l12 9m48-9-12 9" stroke="#fff" strokeOpacity=".7" strokeWidth="8" />
      <path d="M50 38v34" strokeWidth="9" />
      <path d="M50 36q-2-14-9-20m9 20q2-14 9-20" fill="none" strokeWidth="3" />
    </>,
  ],
};

/** A small thing to count. It is square, and can be nested in another `<svg>` with `x`, `y`, `width` and `height`. */
export const Thing = memo(function Thing({ name, color, ...box }: ThingProps): ReactNode {
  const [own, drawing] = THINGS[name];
  return (
    <svg viewBox="0 0 100 100" aria-hidden data-thing={name} {...box}>
      <g {...OUTLINE} strokeWidth="4" color={color ?? own} fill="currentColor">
        {drawing}
      </g>
    </svg>
  );
});
