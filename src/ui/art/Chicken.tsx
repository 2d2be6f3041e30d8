import { memo, type ComponentProps, type ReactNode } from 'react';
import { COLOR_VALUES } from '../../tiles/colors';

/** A chicken is named by its place in this list. The first nine are the flock, and the rest are for players to pick. */
export const FEATHERS = [
  '#fffcf4',
  COLOR_VALUES.blue,
  COLOR_VALUES.orange,
  COLOR_VALUES.pink,
  COLOR_VALUES.yellow,
  COLOR_VALUES.green,
  '#9a5bb5',
  '#d8433a',
  '#a9a9a9',
  '#8f5f33',
  '#9fe3f5',
  '#4b4756',
] as const;

export const INK = '#2a2119';
export const OUTLINE = { stroke: INK, strokeWidth: 3.5, strokeLinecap: 'round', strokeLinejoin: 'round' } as const;

export const LEGS = ['M92 160v30m-10 3 10-3 13 3', 'M121 160v30m-10 3 10-3 13 3'] as const;
export const WING_SHAPE =
  'M66 111c14 1 25-3 38-4 16-1 27 7 27 19 0 14-13 22-29 22-9 0-19-3-19-10-9 0-15-6-13-12-7-2-10-12-4-15z';

export const leg = (d: string): ReactNode => (
  <g fill="none">
    <path d={d} strokeWidth="10.5" />
    <path d={d} stroke="#f7bc45" strokeWidth="4.5" />
  </g>
);

export const COMB = (
  <path
    d="M118 46c-11-7-11-21-1-23 4-1 8 1 10 4-2-12 4-18 11-17 6 1 9 7 8 14 4-6 12-7 16-1 4 7-1 16-8 22z"
    fill="#e2492f"
  />
);

export const BODY = (
  <>
    <path
      d="M106 67c0-19 14-32 32-32s31 13 31 32c0 15 9 26 9 46 0 34-31 56-71 56-39 0-68-21-74-53-15-2-26-14-22-23 2-5 8-6 14-5-12-10-15-26-6-31 6-4 14 0 20 6-3-14 3-24 12-21 12 4 14 25 20 38 4 9 11 13 19 12 11-2 16-11 16-25z"
      fill="currentColor"
    />
    <path
      d="M37 121c15 24 41 35 70 34 31 0 57-13 69-35-4 29-33 47-69 47-36 0-62-18-70-46z"
      fill={INK}
      fillOpacity=".1"
      stroke="none"
    />
    <path d="M25 88c7 3 13 7 18 13M39 63c6 7 10 15 13 24" fill="none" strokeWidth="3" />
    <path d="M141 106q4 6 9 1m4 8q4 6 9 1m-20 7q4 6 9 1" fill="none" strokeWidth="2.6" strokeOpacity=".45" />
    <ellipse cx="134" cy="78" rx="8.5" ry="6.5" fill="#f59a86" stroke="none" />
  </>
);

export const WING = (
  <>
    <path d={WING_SHAPE} fill="#fff" fillOpacity=".34" strokeWidth="3" />
    <path d="M70 126c7 2 15 2 22 0M83 138c6 1 12 0 17-2" fill="none" strokeWidth="2.6" />
  </>
);

export const WATTLE = <path d="M166 73c-6 7-9 14-5 19 4 4 13 2 14-5 1-5-3-10-9-14z" fill="#e2492f" strokeWidth="3" />;
export const BEAK = <path d="M165 57c9 0 18 4 24 10-7 5-15 8-24 8-3-6-3-12 0-18z" fill="#f7bc45" strokeWidth="3" />;

export const EYE = (
  <g stroke="none">
    <circle cx="146" cy="61" r="9.5" fill="#fff" />
    <circle cx="147" cy="61" r="6.5" fill={INK} />
    <circle cx="149" cy="58.5" r="2.2" fill="#fff" />
  </g>
);

/** The hen, facing right. She is square, and can be nested in another `<svg>` with `x`, `y`, `width` and `height`. */
export const Chicken = memo(function Chicken({ hen = 0, ...box }: { hen?: number } & ComponentProps<'svg'>): ReactNode {
  return (
    <svg viewBox="0 0 200 200" color={FEATHERS[hen % FEATHERS.length]} aria-hidden {...box}>
      <g {...OUTLINE}>
        {leg(LEGS.join(''))}
        {COMB}
        {BODY}
        {WING}
        {WATTLE}
        {BEAK}
        {EYE}
      </g>
    </svg>
  );
});
