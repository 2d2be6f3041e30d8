import type { ReactNode } from 'react';
import { INK } from '../../../ui/art/Chicken';
import { PAINT } from '../../../ui/art/paints';
import { ball, line, oval, patch, shadow, shape } from './drawing';

const { bush, leaf, sand, soil, straw, water, wood, cream } = PAINT;

export const tree = (leaves: string = bush): ReactNode => (
  <>
    {shadow(62)}
    {shape('M82 170q10-28 7-60h22q-3 32 7 60z', wood)}
    {shape(
      'M38 112C6 108 2 68 26 56c-2-28 22-42 42-34 14-24 52-24 66 0 22-8 44 8 40 34 24 12 20 52-12 56-10 20-44 20-62 10-18 10-52 10-62-10z',
      leaves,
    )}
    {line('M30 78q-4 10 4 16M150 36q10 2 12 12', leaf, 4)}
  </>
);

export const POND = (
  <>
    {line('M176 100V58M186 104l5-34', bush, 4)}
    {oval([176, 58], 5, 13, soil)}
    {oval([191, 70], 4, 10, soil)}
    {shape('M3 126c0-34 50-50 104-48s92 20 90 50-50 46-104 44S3 156 3 126z', sand)}
    {patch('M14 126c0-27 44-40 93-38s81 16 79 40-44 36-93 34-79-12-79-36z', water)}
  </>
);

export const STUMP = (
  <>
    {shadow(64)}
    {shape('M44 170q14-10 14-38h84q0 28 14 38z', wood)}
    {oval([100, 132], 42, 9, straw)}
    {line('M78 150v12M118 152v10', soil)}
  </>
);

export const BED = <rect x="4" y="146" width="192" height="26" rx="13" fill={soil} />;

/** Its rim is at y = 0. */
export const NEST = (
  <>
    {shape('M-82 0q82 18 164 0c-6 30-40 42-82 42S-76 30-82 0z', straw)}
    {line('M-60 16q22 9 44 8M8 26q28 0 50-11M-34 32q16 4 30 3M-88-5l14 9M88-6 74 4', wood)}
  </>
);

/** Its foot is at (0, 0). */
export const SPROUT = (
  <>
    {shape('M-36 0q6-20 36-20T36 0z', soil)}
    {line('M0-16q-3-18 0-34', undefined, 10)}
    {line('M0-16q-3-18 0-34', leaf, 5)}
    {shape('M0-44c-24 6-38-8-38-26 22-4 38 6 38 26zM0-48c0-24 18-36 42-32 0 22-16 38-42 32z', '#8fdc6a')}
    {line('M-6-49l-16-11M7-54l19-15', bush, 2.5)}
  </>
);

export const flower = (color: string, stem: number): ReactNode => (
  <>
    {line(`M0 0v${stem}`, undefined, 4)}
    {shape(`M0 ${stem - 6}q1-17 17-17 0 16-17 17z`, leaf)}
    {shape('M-7-9c-4-17 18-17 14 0 16-9 22 12 5 13 13 11-4 24-12 8-8 16-25 3-12-8-17-1-11-22 5-13z', color)}
    <g stroke={INK} strokeWidth="2">
      {ball([0, 0], 5, cream)}
    </g>
  </>
);
