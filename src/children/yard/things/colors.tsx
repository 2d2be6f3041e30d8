import { PAINT } from '../../../ui/art/paints';
import { ball, each, line, oval, pole, shadow, shape, small, spots, type Drawing, type Tint } from './drawing';
import { BED, flower } from './props';

const { cream, straw, wood } = PAINT;

/** With the usual palette: red, blue, yellow, green, purple, and then the rest. */
const FLOWER_COLORS = [3, 1, 4, 2, 5, 6, 7, 8, 9];
/** The front row fills from its middle, and the taller row behind it comes last. */
const FLOWER_SPOTS = spots('62,112 138,112 100,108 24,116 176,116 43,66 81,56 119,56 157,66');

const flowerBed =
  (count: number) =>
  (tint: Tint): Drawing => ({
    back: BED,
    parts: FLOWER_SPOTS.slice(0, count)
      .map((at, index) => ({ at, color: FLOWER_COLORS[index] ?? 1 }))
      .sort((a, b) => Number(a.at[1] > 100) - Number(b.at[1] > 100) || a.at[0] - b.at[0])
      .map(({ at, color }) => ({ at, says: { colors: [color] }, art: flower(tint(color), 158 - at[1]) })),
    move: 'swell',
  });

const CLOUD = shape('M-28 14c-14-4-10-24 4-22 2-20 32-20 36-2 20-4 24 22 8 24z', cream);
const SAIL = 'M0 0v-58c26 6 34 36 0 58z';

/** The things of the strand Colors. */
export const COLORS = {
  'color-match': (tint: Tint): Drawing => ({
    back: (
      <>
        {shadow(92)}
        {line('M8 52q92 22 184 0')}
        {pole('M8 168V42M192 168V42')}
      </>
    ),
    parts: [3, 4].map((color, at) => ({
      at: [54 + at * 84, 84],
      says: { colors: [color] },
      reach: 28,
      art: each(
        spots('-19,0 19,0'),
        <>
          {shape('M-12-22h22v40c22 4 18 28-2 24-24-4-20-14-20-24z', tint(color))}
          {shape('M-12-22h22v11h-22z', cream)}
          {pole('M-1-31v10', straw, 2)}
        </>,
      ),
    })),
    move: 'rock',
  }),
  'color-sort': (tint: Tint): Drawing => ({
    back: shadow(92),
    parts: spots('100,76 50,124 150,124').map((at, index) => {
      const color = [1, 3, 4][index] ?? 1;
      return {
        at,
        says: { colors: [color] },
        reach: 44,
        art: (
          <>
            {each(spots('0,-28 -20,-8 20,-8'), ball([0, 0], 17, tint(color)))}
            {shape('M-42 0h84l-10 44h-64z', straw)}
            {line('M-36 15h72M-33 30h66M-14 3v38M14 3v38', wood)}
          </>
        ),
      };
    }),
  }),
  'hear-2': flowerBed(2),
  'hear-5': flowerBed(5),
  'hear-9': flowerBed(9),
  'color-name': (tint: Tint): Drawing => ({
    parts: [3, 6, 4, 2, 1, 5].map((color, at) => {
      const radius = 88 - at * 11;
      const arc = `M${-radius} ${radius + 22}v-22a${radius} ${radius} 0 0 1 ${2 * radius} 0v22`;
      return {
        at: [100, 128 - radius],
        says: { colors: [color] },
        reach: 2,
        art: <g strokeLinecap="butt">{pole(arc, tint(color), 8.5)}</g>,
      };
    }),
    front: <g transform="scale(1.3)">{each(spots('36,116 124,116'), CLOUD)}</g>,
  }),
  'two-colors': (tint: Tint): Drawing => ({
    back: (
      <>
        {shadow(36)}
        {pole('M100 168V66', cream)}
      </>
    ),
    parts: [
      {
        at: [100, 66],
        says: { colors: [1, 4] },
        reach: 30,
        art: [0, 60, 120, 180, 240, 300].map((turn, at) => (
          <path key={turn} d={SAIL} transform={`rotate(${turn})`} fill={tint(at % 2 ? 1 : 4)} />
        )),
      },
    ],
    front: ball([100, 66], 8, cream),
    move: 'spin',
    finale: 'spin',
  }),
  'but-no': (tint: Tint): Drawing => ({
    back: (
      <>
        {shadow(40)}
        {line('M46 104l54 54V82M154 104l-54 54', undefined, 2.5)}
        {oval([100, 161], 20, 10, '#a9a9a9')}
      </>
    ),
    parts: spots('46,68 100,46 154,68').map((at, index) => {
      const color = [4, 3, 2][index] ?? 3;
      return { at, says: { colors: [color] }, reach: 34, art: small('balloon', 84, tint(color)) };
    }),
  }),
};
