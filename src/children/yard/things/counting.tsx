import { pipSpots } from '../../../tiles/pips';
import { INK } from '../../../ui/art/Chicken';
import { PAINT } from '../../../ui/art/paints';
import {
  ball,
  board,
  counted,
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
import { NEST, POND, STUMP, tree } from './props';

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
  blue,
  navy,
  water,
  leaf,
  bush,
  sky,
} = PAINT;

const toadstool = (at: Spot, marks: string): Part => ({
  at,
  says: 3,
  reach: 48,
  art: (
    <>
      {shape('M-13 0h26l6 50q-19 8-38 0z', cream)}
      {shape('M-46 4c0-68 92-68 92 0q-46 14-92 0z', red)}
      {dots(spots(marks), 8, cream)}
    </>
  ),
});

const ladybug = (at: Spot, marks: string): Part => ({
  at,
  says: 5,
  reach: 44,
  art: (
    <>
      {line('M-8-40l-7-11M8-40l7-11M-30-12l-9-5M30-12l9-5M-30 12l-9 6M30 12l9 6')}
      {ball([0, -28], 15, shade)}
      {dots(spots('-6,-36 6,-36'), 3, cream)}
      {oval([0, 2], 32, 31, red)}
      {dots(spots(marks), 6)}
    </>
  ),
});

const FIREFLY = (
  <>
    {dots([[0, 0]], 16, '#7a8060')}
    {patch('M0-5c-16-12-18 4 0 3 18 1 16-15 0-3z', sky)}
    {dots([[0, 3]], 8, lemon)}
    {dots([[0, -6]], 4)}
  </>
);

const birds = (count: number, at: Spot, color: string): Part => ({
  at,
  says: count,
  art: each(
    row(count, [-19 * (count - 1), 0], 38),
    <>
      {shape('M11-10l9 4-9 4z', gold)}
      {shape('M-19-3l12 1c-2-21 22-20 20-1 2 24-26 25-32 1z', color)}
      {dots([[5, -7]], 2.2)}
    </>,
  ),
});

const RABBIT = (
  <>
    {shape('M-12-8c-12-40 12-42 11-4M12-8c12-40-12-42-11-4', cream)}
    {line('M-8-18l-1-10M8-18l1-10', pink, 4)}
    {oval([0, 26], 16, 18, cream)}
    {oval([0, 2], 19, 17, cream)}
    {dots(spots('-7,-1 7,-1'), 2.5)}
    {dots([[0, 7]], 3.2, rose)}
  </>
);

const CARROT = (
  <>
    {shape('M0-14l-12-17 9 3 3-10 4 10 9-3z', leaf)}
    {shape('M-10-12q10-9 20 0Q8 12 0 28-8 12-10-12z', orange)}
    {line('M-8-2h6M2 8h4', INK, 2)}
  </>
);

const CANDLE = (
  <>
    {board([-5, 0], 10, 34, water, 2)}
    {shape('M0-24C12-10 9-2 0-2s-12-8 0-22z', gold)}
  </>
);

const BEE = (
  <g strokeWidth="2">
    {shape('M0-6c-16-16 4-20 2-2 6-18 20-6 0 2z', cream)}
    {oval([0, 0], 14, 9, lemon)}
    {line('M-6-7V7M1-8V8', INK, 3.5)}
    {dots([[8, -1]], 1.8)}
  </g>
);

const SHEEP = (
  <>
    {line('M-10 12v14M8 12v14', undefined, 5)}
    {shape('M-18-8c-2-12 12-16 16-8 8-8 20-2 17 7 10 4 8 18-2 18-2 10-16 10-19 4-12 4-20-4-15-11-5-3-3-9 3-10z', cream)}
    {oval([18, -6], 9, 11, shade)}
    {dots(spots('15,-8 22,-8'), 1.8, cream)}
  </>
);

const ROCKET = (
  <>
    {shape('M-14 50q14 46 28 0z', gold)}
    {shape('M-22 12c-18 10-22 30-20 48l24-14zM22 12c18 10 22 30 20 48L18 46z', red)}
    {shape('M0-84c34 30 32 90 18 136h-36C-32 6-34-54 0-84z', cream)}
    {shape('M0-84q16 14 22 36h-44q6-22 22-36z', red)}
    {ball([0, -16], 15, water)}
    <g transform="translate(0 -15)">{small('chick', 24)}</g>
  </>
);

/** Boards of three numerals each, up to `last`. */
const signpost = (last: number): Drawing => ({
  back: (
    <>
      {shadow(50)}
      {pole('M100 168V14', wood, 12)}
      {[gold, sky, pink].slice(0, Math.ceil(last / 3)).map((color, at) => (
        <path
          key={color}
          transform={`translate(0 ${at * 48})`}
          fill={color}
          d={at === 1 ? 'M172 16H32L12 37l20 21h140z' : 'M28 16h140l20 21-20 21H28z'}
        />
      ))}
    </>
  ),
  parts: [...row(3, [56, 37], 44), ...row(3, [56, 85], 44), ...row(3, [56, 133], 44)]
    .slice(0, last)
    .map((at, index) => ({ at, says: index + 1, art: numeral(index + 1, [0, 0], 42) })),
  move: 'swell',
});

/** The things of the strands Seeing how many, Counting and Numerals. */
export const COUNTING = {
  'same-3': (): Drawing => ({
    back: shadow(84),
    parts: [toadstool([54, 96], '0,-30 -20,-8 20,-8'), toadstool([146, 114], '-24,-9 0,-16 24,-9')],
    front: line('M92 170l-4-14M100 170v-18M108 170l5-12M30 156l-4-12M76 156l4-12', bush, 4),
  }),
  'same-5': (): Drawing => ({
    back: (
      <>
        {shape('M4 150C-4 60 90 20 196 50c2 96-90 146-192 100z', leaf)}
        {line('M4 150Q100 110 184 58', bush, 4)}
      </>
    ),
    parts: [ladybug([58, 116], '-15,-12 15,-12 0,3 -15,17 15,17'), ladybug([138, 92], '-17,-8 0,-14 17,-8 -9,15 9,15')],
    move: 'rock',
  }),
  glance: (): Drawing => ({
    back: (
      <>
        {STUMP}
        {board([54, 28], 92, 106, navy, 24)}
        {board([64, 14], 72, 18, gold)}
        {line('M63 62v-8q0-10 8-14', sky, 4)}
      </>
    ),
    parts: [{ at: [100, 84], says: 4, reach: 40, art: each(spots('-17,-24 21,-14 -20,16 16,26'), FIREFLY) }],
    move: 'swell',
  }),
  'two-groups': (): Drawing => ({
    back: (
      <>
        {shadow(92)}
        {line('M12 68h176M12 124h176')}
        {pole('M12 168V56M188 168V56')}
      </>
    ),
    parts: [birds(4, [100, 53], water), birds(3, [100, 109], pink)],
    total: 7,
    finale: 'fly',
  }),
  'touch-3': (): Drawing => ({
    back: POND,
    parts: counted(spots('48,104 142,100 96,130'), small('duck', 58), 28),
    front: line('M22 131q8-5 16 0t16 0M128 127q8-5 16 0t16 0t14 0M70 156q8-5 16 0t16 0t16 0', cream),
    finale: 'rock',
  }),
  'touch-5': (): Drawing => ({
    back: tree(),
    parts: counted(spots('46,84 68,46 102,88 122,40 152,80'), small('apple', 38)),
    move: 'rock',
  }),
  'how-many': (): Drawing => ({
    back: shadow(),
    parts: counted(row(4, [40, 68], 40), RABBIT, 36),
    front: (
      <>
        {board([12, 92], 176, 58, red)}
        {line('M14 111h172M14 130h172', '#b83a24')}
        {each(
          spots('52,150 148,150'),
          <>
            {ball([0, 0], 20, straw)}
            {line('M-19 0h38M0-19v38')}
            {ball([0, 0], 5, wood)}
          </>,
        )}
      </>
    ),
    finale: 'duck',
  }),
  'give-3': (): Drawing => ({
    back: (
      <>
        {shadow(88)}
        {line('M44 62c-20-2-16-20-8-14s-10 14-16 2', undefined, 3.5)}
        {shape('M54 96v34h18v-24M100 106v24h18V96', pink)}
        {oval([94, 74], 54, 40, pink)}
        {shape('M116 38l-2-26 22 14zM150 26l22-12-2 28z', rose)}
        {ball([142, 56], 33, pink)}
        {oval([148, 66], 15, 11, rose)}
        {dots(spots('131,48 158,47 143,66 153,66'), 3)}
      </>
    ),
    parts: counted(row(3, [70, 126], 40), CARROT, 34),
    front: shape('M40 146h140l-10 24H50z', wood),
  }),
  'give-5': (): Drawing => ({
    back: (
      <>
        {shadow(84)}
        {oval([100, 160], 88, 11, sky)}
        {board([26, 88], 148, 72, straw, 14)}
        {line('M29 140h142', rose, 7)}
        {shape(
          'M26 100q0-14 14-14h120q14 0 14 14v12q-12 18-24 0-13 22-25 0-12 18-25 0-12 22-25 0-12 18-25 0-12 20-24 0z',
          pink,
        )}
      </>
    ),
    parts: counted(row(5, [46, 60], 27), CANDLE, 24),
  }),
  'count-9': (): Drawing => ({
    back: (
      <>
        {shadow(96)}
        {pole('M4 106h192M4 144h192', sand, 8)}
      </>
    ),
    parts: counted(row(9, [14, 90], 21.5), shape('M-7.5 78V0L0-14 7.5 0v78z', cream)),
    front: line('M24 172l-4-12M30 172l3-14M112 173l-3-12M118 173l4-14M176 172l3-11', bush, 4),
  }),
  'give-9': (): Drawing => ({
    back: (
      <>
        {STUMP}
        {shape('M62 132c-8-86 84-86 76 0z', gold)}
        {line('M63 113h74M67 96h66M79 80h42', wood)}
        {shape('M89 132c0-22 22-22 22 0z', shade)}
      </>
    ),
    parts: counted(spots('22,134 34,100 18,62 56,52 76,20 112,44 150,24 164,70 174,116'), BEE),
    finale: 'fly',
  }),
  zero: (): Drawing => ({
    back: (
      <>
        {shadow(46)}
        {pole('M100 166V110M100 132l-34-26M100 140l40-34', wood, 12)}
        {shape('M128 130q22-10 34 8-20 12-34-8z', leaf)}
      </>
    ),
    parts: [
      {
        at: [100, 74],
        says: 0,
        art: (
          <>
            {NEST}
            {oval([0, -2], 80, 22, straw)}
            {oval([0, 0], 62, 13, soil)}
          </>
        ),
      },
    ],
    move: 'rock',
  }),
  'count-on': (): Drawing => ({
    back: shadow(92),
    parts: [
      {
        at: [72, 84],
        says: 5,
        reach: 40,
        art: (
          <>
            {shape('M-54 52v-72L0-62l54 42v72z', blue)}
            {pole('M-62-16 0-66l62 50', cream, 8)}
            {board([-28, -18], 56, 70, cream)}
            {numeral(5, [0, 10], 54)}
          </>
        ),
      },
      ...counted(spots('74,148 128,146 168,112'), SHEEP, 18, 6),
    ],
  }),
  'count-back': (): Drawing => ({
    back: (
      <>
        {shadow(88)}
        {board([14, 158], 172, 13, '#a9a9a9')}
        {board([22, 14], 40, 146, navy)}
      </>
    ),
    parts: [
      ...row(5, [42, 31], 0, 28).map((at, index) => ({
        at,
        says: 5 - index,
        reach: 10,
        art: (
          <>
            {ball([0, 0], 13, gold)}
            {numeral(5 - index, [0, 0], 24)}
          </>
        ),
      })),
      { at: [126, 96], art: ROCKET, move: 'launch' },
    ],
    move: 'swell',
    finale: 'none',
  }),
  'numeral-3': () => signpost(3),
  'numeral-5': () => signpost(5),
  'numeral-9': () => signpost(9),
  'numeral-to-pips': (): Drawing => ({
    back: (
      <>
        {shadow(84)}
        {pole('M62 166V100', wood, 12)}
        {pole('M104 60V16', wood, 3)}
        {shape('M106 14h24v18h-24z', red)}
        {shape('M14 104V66c0-54 96-54 96 0v38z', blue)}
        {ball([62, 68], 27, cream)}
        {numeral(4, [62, 68], 48)}
      </>
    ),
    parts: counted(
      spots('160,56 156,92 164,128 112,148'),
      <>
        {board([-23, -15], 46, 30, cream, 3)}
        {line('M-22-13 0 3l22-16', INK, 2)}
        {dots([[0, 3]], 6, red)}
      </>,
    ),
  }),
  'pips-to-numeral': (): Drawing => ({
    back: (
      <>
        {shadow(70)}
        {pole('M50 166 90 14M150 166 110 14')}
        {board([14, 32], 172, 94, cream)}
        {pole('M10 128h180')}
        {numeral(6, [150, 78], 78)}
      </>
    ),
    parts: counted(
      pipSpots(6).map(([x, y]) => [68 + x * 108, 78 + y * 70]),
      ball([0, 0], 12, orange),
    ),
    move: 'swell',
  }),
};
