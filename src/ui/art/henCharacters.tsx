import type { ReactNode } from 'react';
import { INK } from './Chicken';
import { PAINT } from './paints';

const { cream, gold, red, pink, rose, purple, blue, navy, teal, leaf, lemon, orange, straw } = PAINT;

export type Dance = 'bow' | 'hop' | 'wiggle' | 'twirl' | 'fly' | 'stretch' | 'sing' | 'dash' | 'tumble';

/** What makes a hen herself. All of it is drawn over the chicken's own 200 by 200. */
export interface Character {
  readonly dance: Dance;
  /** What she always wears. */
  readonly mark?: ReactNode;
  /** Her three gifts, in the order that they come. The boots are a color. */
  readonly hat: ReactNode;
  readonly collar: ReactNode;
  readonly boots: string;
}

const NECK = 'M103 83q30 18 69 6l4 13q-44 14-82-8z';

const scarf = (color: string, stripe: string): ReactNode => (
  <g fill={color} strokeWidth="3">
    <path d="M133 100l-3 38 19 1 2-39z" />
    <path d="M134 117h14m-15 11h14" stroke={stripe} strokeWidth="4" strokeLinecap="butt" />
    <path d={NECK} />
  </g>
);

const bowTie = (color: string): ReactNode => (
  <g fill={color} strokeWidth="3">
    <path d="M102 86q28 18 70 9l2 7q-44 10-78-10z" />
    <path d="M156 106l-21-13q-6 14 0 27zl21-13q6 14 0 27z" />
    <circle cx="156" cy="106" r="6" />
  </g>
);

const bandana = (color: string): ReactNode => (
  <g fill={color} strokeWidth="3">
    <path d="M102 87l-17-13-3 15 18 1-11 12 15 1z" />
    <path d="M103 84q32 17 69 6 5 22-14 42-40-14-58-40z" />
    <path d="M126 102q18 7 38 2" fill="none" stroke={cream} />
  </g>
);

const bead = (x: number, y: number, r: number, fill: string): ReactNode => (
  <circle key={`${x} ${y}`} cx={x} cy={y} r={r} fill={fill} strokeWidth="2.4" />
);

const STRAW_HAT = (
  <g fill={straw}>
    <path d="M113 38c-2-32 46-34 48-2z" />
    <path d="M114 29q24 3 45-2l2 10-48 2z" fill={red} strokeWidth="2.6" />
    <path d="M92 44q44-16 90-4-42 16-90 4z" />
  </g>
);

const cap = (color: string, peak: string): ReactNode => (
  <>
    <path d="M158 37q22-6 33 7-16 5-31 2z" fill={peak} />
    <path d="M108 50c-4-38 52-42 57-5q-28-3-57 5z" fill={color} />
    <path d="M134 20q-8 10-6 25" fill="none" strokeWidth="2.4" />
  </>
);

const CHARACTERS: readonly Character[] = [
  {
    dance: 'bow',
    mark: (
      <g fill="none" stroke={purple} strokeWidth="3.5">
        <circle cx="146" cy="61" r="14" />
        <path d="M132 59l-22-3m50 4 5-2" />
      </g>
    ),
    hat: (
      <g fill={navy}>
        <path d="M115 26v17q22-6 44-2V24z" />
        <path d="M98 24l38-15 41 12-39 13z" />
        <path d="M136 21l-31 7v14" fill="none" stroke={gold} />
        {bead(105, 45, 4.5, gold)}
      </g>
    ),
    collar: bowTie(purple),
    boots: purple,
  },
  {
    dance: 'hop',
    mark: (
      <path
        d="M17 96q18 8 26 26t36 36M24 90l14 12M30 62q16 14 20 40t14 40q20 18 56 17t50-36M38 58q16 16 20 44M54 48q8 28 18 52M62 48q4 28 20 52h24"
        fill="none"
        stroke={cream}
        strokeWidth="3"
        strokeDasharray="0 7 0 9 0 6"
      />
    ),
    hat: (
      <>
        <path d="M135 22V9" />
        <path d="M135 9q-22-12-25 0 6 7 25 0 22-10 25 1-7 8-25-1z" fill={red} strokeWidth="2.6" />
        {cap(lemon, red)}
      </>
    ),
    collar: scarf(lemon, red),
    boots: lemon,
  },
  {
    dance: 'wiggle',
    mark: (
      <g strokeWidth="2.6">
        <path d="M110 69l-9-12" />
        <path d="M105 62c-14 4-26-18-20-26 10-2 26 16 20 26z" fill={lemon} />
        <path d="M89 43l13 16m-13-7 8-7m-3 13 8-7" strokeWidth="1.6" />
        <path d="M110 69q-20 3-26-12 18-2 26 12z" fill={leaf} />
      </g>
    ),
    hat: (
      <g fill={cream}>
        <path d="M116 32C98 26 106 4 122 10c4-14 26-14 30-1 18-5 24 18 6 22z" />
        <path d="M115 30h43l1 12q-22-4-44 2z" />
      </g>
    ),
    collar: bandana(teal),
    boots: teal,
  },
  {
    dance: 'twirl',
    mark: (
      <>
        <path d="M139 53l-6-5m11 2-3-7m9 8v-7" strokeWidth="2.4" />
        {[90, 96, 100, 103, 104, 103, 100].map((y, at) => bead(105 + at * 10.8, y, 5.4, cream))}
      </>
    ),
    hat: (
      <>
        <path d="M116 43l-7-28 17 12 10-22 12 21 16-13-5 28q-22-5-43 2z" fill={gold} />
        {bead(137, 30, 4.5, rose)}
      </>
    ),
    collar: (
      <>
        <path d="M156 112c-14-16-28 6 0 22 28-16 14-38 0-22z" fill={red} strokeWidth="3" />
        <path d="M145 116l3-2" stroke={cream} strokeWidth="3" />
      </>
    ),
    boots: rose,
  },
  {
    dance: 'fly',
    mark: (
      <>
        {[0, 1, 2, 3, 4, 5].map((at) =>
          bead(Math.round(112 + 10 * Math.cos(at * 1.047)), Math.round(57 + 10 * Math.sin(at * 1.047)), 6, cream),
        )}
        {bead(112, 57, 6, orange)}
      </>
    ),
    hat: STRAW_HAT,
    collar: bandana(blue),
    boots: red,
  },
  {
    dance: 'stretch',
    mark: (
      <g fill="#d6ef9a" strokeWidth="2.6">
        <path d="M114 62q-22 2-25-14 19-3 25 14zq-12-14-3-28 13 12 3 28z" />
        {bead(115, 64, 5, navy)}
      </g>
    ),
    hat: (
      <>
        <path d="M163 41C158 8 116 0 88 26q14-2 22 20z" fill={blue} />
        <path d="M108 48q26-12 56-6" fill="none" strokeWidth="13" />
        <path d="M108 48q26-12 56-6" fill="none" stroke={cream} strokeWidth="7" />
        {bead(86, 27, 8, cream)}
      </>
    ),
    collar: scarf(cream, blue),
    boots: blue,
  },
  {
    dance: 'sing',
    mark: (
      <g strokeWidth="2.6">
        <path d="M114 58C92 58 76 40 84 20c18 4 32 18 30 38z" fill={pink} />
        <path d="M114 58Q98 46 92 31" fill="none" />
        {bead(114, 58, 5, gold)}
      </g>
    ),
    hat: (
      <g fill={INK}>
        <path d="M118 40l-4-34q22-6 44-1l-2 34z" fill="#4b4756" />
        <path d="M117 28h40l-1 11-38 1z" fill={rose} strokeWidth="2.6" />
        <path d="M104 43q32-7 66-2" strokeWidth="7" fill="none" />
      </g>
    ),
    collar: bowTie(gold),
    boots: pink,
  },
  {
    dance: 'dash',
    mark: (
      <g strokeWidth="2.6" fill={lemon}>
        <path d="M108 53l-22-9 2 11 18 1-15 9 9 5z" />
        <path d="M111 48q24-9 49-4l4 7q-28-5-57 7z" />
        <path d="M54 98l-12 21h9l-1 17 14-24h-9l6-14z" />
      </g>
    ),
    hat: cap(cream, blue),
    collar: (
      <g strokeWidth="3">
        <path d="M103 85q26 10 46 28l22-21" fill="none" stroke={blue} strokeWidth="7" />
        {bead(150, 122, 13, gold)}
        <path d="M150 115l2 5h5l-4 4 1 5-4-3-4 3 1-5-4-4h5z" fill={cream} stroke="none" />
      </g>
    ),
    boots: cream,
  },
  {
    dance: 'tumble',
    mark: (
      <g fill={cream} strokeWidth="2.6">
        <path d="M88 42l24 30" stroke={rose} strokeWidth="4" />
        <circle cx="101" cy="57" r="12" />
        <path d="M95 58q1-8 9-6t-2 10" fill="none" strokeWidth="2" />
        <path d="M135 50q9-12 22-2-11-1-22 2z" strokeWidth="2" />
      </g>
    ),
    hat: (
      <g fill={purple}>
        <path d="M115 40Q124 18 118 0q30 10 40 38z" />
        <path d="M100 46q36-16 76-6-36 14-76 6z" />
        <path d="M135 16l2 6h6l-5 4 2 6-5-4-5 4 2-6-5-4h6z" fill={lemon} stroke="none" />
      </g>
    ),
    collar: scarf(rose, cream),
    boots: leaf,
  },
];

const VISITOR: Character = { dance: 'hop', hat: STRAW_HAT, collar: scarf(red, cream), boots: red };

export const characterOf = (hen: number): Character => CHARACTERS[hen] ?? VISITOR;
