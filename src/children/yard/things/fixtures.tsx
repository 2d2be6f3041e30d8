import { CORNERS } from '../../../activities/errands/scenery/corners';
import { Chicken, FEATHERS, INK } from '../../../ui/art/Chicken';
import { PAINT } from '../../../ui/art/paints';
import { ball, board, dots, line, oval, pole, shadow, shape, small, spots, type Drawing } from './drawing';
import { NEST, SPROUT } from './props';

const { cream, glow, gold, pink, sand, shade, straw, wood } = PAINT;

/** Who may be in the coop. She has met each in a corner of the yard. */
export const CALLERS = [
  { name: 'owl', corner: 'star' },
  { name: 'mouse', corner: 'berry' },
  { name: 'frog', corner: 'duck' },
  { name: 'pig', corner: 'balloon' },
  { name: 'worm', corner: 'apple' },
] as const;

/** The child's own chicken is the weather vane. */
export const coop = (hen: number, corner: (typeof CALLERS)[number]['corner']): Drawing => ({
  back: (
    <>
      {shadow(92)}
      {shape('M38 140h12v28H38zM150 140h12v28h-12z', wood)}
      {shape('M28 144V78l72-48 72 48v66z', '#d9573b')}
      {line('M30 90h140M30 108h140M30 126h140', '#b8452e')}
      {pole('M18 80l82-56 82 56', cream, 11)}
      {ball([100, 62], 14, glow)}
      {line('M86 62h28M100 48v28', INK, 2.5)}
      {shape('M76 144v-34c0-32 48-32 48 0v34z', shade)}
      {shape('M76 144h48l26 32h-48z', straw)}
      {line('M85 155h48M94 166h48', INK, 2.5)}
    </>
  ),
  parts: [
    { at: [100, 4], art: <Chicken hen={hen} x="-18" y="-20" width="36" height="36" />, move: 'spin' },
    {
      at: [100, 114],
      art: (
        <g transform="translate(-28 -30) scale(.56)" stroke={INK} strokeWidth="4">
          {CORNERS[corner].visitor}
        </g>
      ),
      hidden: true,
    },
  ],
});

/** The front row first, so that the last eggs lie in the middle. */
const EGG_SPOTS = spots('100,114 68,112 132,112 38,106 162,106 84,84 116,84 54,80 146,80');

/** Each egg has the color of the hen who is in it. */
export const nest = (eggs: readonly number[]): Drawing => ({
  back: (
    <>
      {shadow(80)}
      {oval([100, 124], 80, 16, wood)}
    </>
  ),
  parts:
    eggs.length === 0
      ? [{ at: [100, 104], art: small('chick', 76) }]
      : EGG_SPOTS.slice(0, eggs.length)
          .map((at, index) => ({ at, shell: FEATHERS[eggs.at(-1 - index) ?? 0] }))
          .sort((a, b) => Number(a.at[1] > 100) - Number(b.at[1] > 100) || a.at[0] - b.at[0])
          .map(({ at, shell }, index) => ({ at, says: index + 1, reach: 24, art: small('egg', 48, shell) })),
  front: <g transform="translate(100 124)">{NEST}</g>,
  move: 'rock',
});

export const SPROUTING: Drawing = {
  back: shadow(50),
  parts: [{ at: [100, 168], art: SPROUT }],
  move: 'swell',
};

export const MOLEHILL: Drawing = {
  back: shadow(86),
  parts: [
    {
      at: [100, 72],
      hidden: true,
      art: (
        <g strokeWidth="5">
          {shape('M-38 60V0c0-56 76-56 76 0v60z', '#8a8496')}
          {dots(spots('-15,-10 15,-10'), 4.5)}
          {oval([0, 6], 13, 10, pink)}
        </g>
      ),
    },
  ],
  front: (
    <g strokeWidth="5">
      {shape('M88 122c-2-26 26-26 24 0z', pink)}
      {shape('M16 168c6-22 22-26 30-28 6-28 102-28 108 0 8 2 24 6 30 28z', PAINT.soil)}
      {dots(spots('62,150 104,140 136,154'), 4, shade)}
    </g>
  ),
  finale: 'rock',
};

export const SACK: Drawing = {
  back: shadow(76),
  parts: [
    {
      at: [100, 100],
      art: (
        <g strokeWidth="5">
          {shape('M-48-44q48-56 96 0z', gold)}
          {dots(spots('-18,-54 4,-62 20,-52'), 3, wood)}
          {shape('M-50-36c-22 50-30 104 0 106H50c30-2 22-56 0-106z', sand)}
          {board([-60, -48], 120, 22, straw, 11)}
          <g transform="translate(0 22)">{small('seed', 62)}</g>
        </g>
      ),
    },
  ],
  move: 'rock',
  finale: 'none',
};
