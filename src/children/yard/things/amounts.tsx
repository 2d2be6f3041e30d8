import type { ReactNode } from 'react';
import { INK } from '../../../ui/art/Chicken';
import { PAINT } from '../../../ui/art/paints';
import {
  ball,
  board,
  counted,
  domino,
  dots,
  each,
  line,
  numeral,
  oval,
  patch,
  pole,
  row,
  shadow,
  shape,
  small,
  spots,
  type Drawing,
  type Part,
  type Spot,
} from './drawing';
import { BED, POND, STUMP, tree } from './props';

const {
  cream,
  sand,
  straw,
  wood,
  soil,
  shade,
  gold,
  lemon,
  orange,
  red,
  pink,
  rose,
  purple,
  blue,
  water,
  teal,
  leaf,
  bush,
} = PAINT;

/** Things that are taken in together, and say how many they are. */
function group(at: Spot, places: readonly Spot[], art: ReactNode, reach?: number): Part {
  return { at, reach, says: places.length, art: each(places, art) };
}

const PEAR = shape('M0-19c9 0 7 12 12 19C20 20-20 20-12 0c5-7 3-19 12-19zm0 0 3-6', '#c5dd4a');

const pan = (at: Spot, pears: string): Part => ({
  at,
  says: spots(pears).length,
  reach: 50,
  art: (
    <>
      {each(spots(pears), PEAR)}
      {shape('M-44 12h88q-8 16-44 16t-44-16z', gold)}
    </>
  ),
});

const pumpkin = (size: number): ReactNode => (
  <>
    {line(`M0 ${-size * 0.7}l3 ${-size * 0.45}`, bush, size / 3.5)}
    {oval([0, 0], size, size * 0.8, orange)}
    <ellipse rx={size * 0.42} ry={size * 0.8} strokeWidth="2" />
  </>
);

const FROG = (
  <>
    {shape('M-19 14c-4-12 0-18 3-22-4-16 14-16 13-4h6c-1-12 17-12 13 4 3 4 7 10 3 22z', '#8fdc6a')}
    {dots(spots('-9,-11 9,-11'), 2.6)}
    {line('M-9 0q9 8 18 0', INK, 2.5)}
  </>
);

const wing = (side: 1 | -1, color: string, marks: string): Part => ({
  at: [100 + side * 46, 76],
  says: spots(marks).length,
  reach: 50,
  art: (
    <g transform={`scale(${side} 1)`}>
      {shape('M-44-6C-24-76 56-72 44-20 40-4 30 2 20 4c30 36-36 76-64 12z', color)}
      {each(spots(marks), ball([0, 0], 10, cream))}
    </g>
  ),
});

const pod = (y: number, green: number): Part => ({
  at: [100, y],
  says: 5,
  art: (
    <>
      {shape('M-86-8C-50-32 50-32 86-2 50 32-70 34-86-8z', bush)}
      {each(row(green, [-54, 0], 27), ball([0, 0], 12, '#8fdc6a'))}
      {each(row(5 - green, [-54 + green * 27, 0], 27), ball([0, 0], 12, gold))}
    </>
  ),
});

const CARTON = [...row(5, [32, 78], 34), ...row(5, [32, 118], 34)];
const FRUITS = spots('-22,-26 0,-34 22,-30 -30,-2 -8,-10 16,-6 -24,22 -2,14 20,18');

/** Tiles that are joined end to end. Each says the number by which it joins the one before. */
const joined = (side: number, tiles: readonly (readonly [Spot, number, number, number])[]): Part[] =>
  tiles.map(([at, first, second, angle], index) => ({
    at,
    says: index === 0 ? second : first,
    art: domino(first, second, side, angle),
  }));

/** The things of the strands Comparing, Parts and totals, and The game. */
export const AMOUNTS = {
  'more-far': (): Drawing => ({
    back: (
      <>
        {shadow(84)}
        {shape('M78 170l22-42 22 42z', blue)}
        {pole('M10 158 190 100', red, 9)}
        {ball([100, 130], 5, gold)}
      </>
    ),
    parts: [
      group([50, 124], spots('-15,-25 14,-34 -28,8 1,-1 30,-10'), small('chick', 36), 50),
      group([170, 83], [[0, 0]], small('chick', 36)),
    ],
  }),
  'more-close': (): Drawing => ({
    back: (
      <>
        {shadow(64)}
        {pole('M48 124v18l104-20v-18', teal)}
        {shape('M64 170l30-40h12l30 40z', teal)}
        {ball([100, 134], 8, gold)}
      </>
    ),
    parts: [pan([48, 100], '0,-32 -28,-2 0,-2 28,-2'), pan([152, 80], '-28,-2 0,-2 28,-2')],
  }),
  'more-tricky': (): Drawing => ({
    back: (
      <>
        {BED}
        {shape('M4 100c-6-30 20-30 22-10M196 100c6-30-20-30-22-10', leaf)}
      </>
    ),
    parts: [
      group([100, 92], spots('-46,0 46,0'), pumpkin(43), 40),
      group([100, 148], row(5, [-64, 0], 32), pumpkin(15)),
    ],
  }),
  'one-more': (): Drawing => ({
    back: (
      <>
        {POND}
        {board([14, 112], 164, 26, wood, 13)}
        {oval([168, 125], 10, 13, straw)}
        {line('M36 128h40M96 122h36', soil)}
        <path d="M84 34q-34 0-48 44" strokeDasharray="2 9" />
      </>
    ),
    parts: counted([...row(4, [36, 99], 39), [112, 42]], FROG),
  }),
  'in-order': (): Drawing => ({
    back: shadow(90),
    parts: [red, gold, leaf, blue, purple].map((color, at) => ({
      at: [32 + at * 34, 154 - at * 30],
      says: at + 1,
      art: each(row(at + 1, [0, 0], 0, 30), board([-15, -15], 30, 30, color, 4)),
    })),
  }),
  'halves-5': (): Drawing => ({
    back: shadow(50),
    parts: [wing(-1, rose, '10,-28 -10,20'), wing(1, purple, '16,-34 -10,-14 -8,22')],
    front: (
      <>
        {line('M96 40q-4-18-14-22M104 40q4-18 14-22')}
        {oval([100, 88], 9, 36, shade)}
        {ball([100, 48], 13, gold)}
        {dots(spots('95,46 105,46'), 2)}
      </>
    ),
    move: 'swell',
    total: 5,
    finale: 'fly',
  }),
  'missing-half': (): Drawing => ({
    back: (
      <>
        {shadow(92)}
        {pole('M116 36V8', wood, 2)}
        {shape('M118 6l28 9-28 10z', red)}
        {shape('M36 150 116 30l80 120z', gold)}
        {shape('M72 150l44-84 44 84z', shade)}
        {dots(spots('96,130 104,130 128,130 136,130'), 2.5, cream)}
      </>
    ),
    parts: [
      group([44, 150], spots('-26,-6 0,4 28,6'), small('chick', 36)),
      { ...group([116, 128], spots('-16,0 16,0'), small('chick', 36)), hidden: true },
    ],
    total: 5,
  }),
  'makes-5': (): Drawing => ({
    back: (
      <>
        {shadow(90)}
        {pole('M12 168V22M188 168V22', straw)}
        {line('M12 160c20-20-18-30 2-50s-16-30 0-56c8-12 10-30 34-30', leaf, 5)}
        {shape('M46 24q14-20 34-8-14 18-34 8z', leaf)}
      </>
    ),
    parts: [pod(64, 4), pod(122, 3)],
    move: 'swell',
  }),
  'makes-10': (): Drawing => ({
    back: (
      <>
        {shadow(90)}
        {shape('M14 86l8-60h156l8 60z', water)}
        {board([10, 82], 180, 70, '#4fa3c7')}
      </>
    ),
    parts: [
      group(
        [100, 78],
        CARTON.slice(0, 6).map(([x, y]) => [x - 100, y - 78]),
        small('egg', 44, straw),
        24,
      ),
      group([117, 118], row(4, [-51, 0], 34), small('egg', 44, cream), 24),
    ],
    front: shape('M8 132h184l-8 36h-24l-9-12-9 12h-16l-9-12-9 12H92l-9-12-9 12H58l-9-12-9 12H16z', water),
    total: 10,
  }),
  doubles: (): Drawing => ({
    back: (
      <>
        {shadow(30, 40)}
        {line('M112 130q-24 30-72 24M112 130q14 34 34 16t36 6', undefined, 2.5)}
        {pole('M40 168v-20')}
        {each(spots('134,151 166,141'), shape('M-7-10 7 10-7 10 7-10z', red))}
      </>
    ),
    parts: ([-1, 1] as const).map((side) => ({
      at: [112 + side * 26, 58],
      says: 4,
      reach: 30,
      art: (
        <g transform={`scale(${side} 1)`}>
          {shape('M-26-54 44-4-26 76z', side < 0 ? gold : water)}
          {dots(spots('-11,-16 11,-8 -11,16 9,14'), 7, INK)}
        </g>
      ),
    })),
    move: 'swell',
    total: 8,
    finale: 'fly',
  }),
  'totals-18': (): Drawing => ({
    back: tree('#2f7d52'),
    parts: [
      group([62, 78], FRUITS, ball([0, 0], 9.5, orange), 44),
      group(
        [142, 78],
        FRUITS.map(([x, y]) => [-x, y]),
        oval([0, 0], 10, 8, lemon),
        44,
      ),
    ],
    total: 18,
  }),
  hand: (): Drawing => ({
    back: (
      <>
        {shadow(50)}
        {pole('M100 168V80M24 80h152')}
        {shape('M44 68h112v24h-28l4 48H68l4-48H44z', teal)}
        {ball([100, 46], 22, sand)}
        {shape('M64 32l18-6 6-22h24l6 22 18 6z', gold)}
        {dots(spots('92,43 108,43'), 2.8)}
        {line('M90 54q10 8 20 0', INK, 2.5)}
      </>
    ),
    parts: [
      { at: [26, 104], says: 3, reach: 32, art: domino(1, 2, 32, 80) },
      { at: [100, 110], says: 4, reach: 32, art: domino(1, 3, 32, 90) },
      { at: [174, 104], says: 5, reach: 32, art: domino(2, 3, 32, 100) },
    ],
    total: 12,
  }),
  'match-end': (): Drawing => ({
    back: patch('M8 70c40-30 80 0 110 22s70 10 78 44-30 44-70 30S70 132 36 124-12 90 8 70z', '#d9c48f'),
    parts: joined(44, [
      [[56, 98], 1, 3, 24],
      [[142, 130], 3, 2, 16],
    ]),
  }),
  'long-line': (): Drawing => ({
    back: (
      <>
        {shadow(92)}
        {line('M150 40l-6-22M168 40l8-20')}
        {dots(spots('144,16 176,18'), 5, rose)}
        {line('M22 160v10M50 160v10M84 160v10M112 160v10', undefined, 6)}
      </>
    ),
    parts: joined(32, [
      [[36, 146], 1, 2, 0],
      [[102, 146], 2, 4, 0],
      [[154, 122], 4, 3, -80],
    ]),
    front: (
      <>
        {ball([160, 62], 28, '#8fdc6a')}
        {dots(spots('151,56 171,56'), 3.5)}
        {line('M149 70q12 12 24 0', INK)}
      </>
    ),
    finale: 'rock',
  }),
  foot: (): Drawing => ({
    back: oval([100, 100], 96, 74, '#d9c48f'),
    parts: [
      { at: [100, 148], art: domino(2, 2, 32) },
      ...counted([[48, 102]], domino(2, 1, 32, -128), 28),
      ...counted([[100, 94]], domino(2, 4, 32, -90), 32, 2),
      ...counted([[152, 102]], domino(2, 3, 32, -52), 28, 3),
    ],
  }),
  round: (): Drawing => ({
    back: STUMP,
    parts: [
      {
        at: [100, 70],
        move: 'swell',
        art: (
          <>
            {pole('M-40-40c-36-4-30 44 6 42M40-40c36-4 30 44-6 42', gold, 5)}
            {shape('M-28 62q22-8 22-40h12q0 32 22 40z', gold)}
            {shape('M-44-54h88C46 0 30 30 0 30S-46 0-44-54z', gold)}
            <g transform="translate(0 -20)">{domino(2, 5, 28)}</g>
          </>
        ),
      },
    ],
    finale: 'spin',
  }),
  score: (): Drawing => ({
    back: (
      <>
        {shadow(84)}
        {pole('M34 168V30M166 168V30')}
        {board([14, 44], 172, 96, cream)}
        {[red, gold, blue, pink, leaf].map((color, at) => (
          <path key={color} d={`M${26 + at * 30} 20h28l-14 22z`} fill={color} />
        ))}
        {line('M116 82h14M116 96h14', INK, 4)}
        {numeral(9, [157, 90], 62)}
      </>
    ),
    parts: [
      { at: [64, 70], says: 4, art: domino(1, 3, 36) },
      { at: [64, 113], says: 5, art: domino(1, 4, 36) },
    ],
    total: 9,
  }),
};
