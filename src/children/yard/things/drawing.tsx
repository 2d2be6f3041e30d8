import type { ReactNode } from 'react';
import { INK } from '../../../ui/art/Chicken';
import { PAINT } from '../../../ui/art/paints';
import { Thing, type ThingName } from '../../../ui/art/Thing';
import { DominoShape } from '../../../ui/tile/Domino';
import { tileOf } from '../../../tiles/tile';

export type Spot = readonly [x: number, y: number];

/** What a part says in its turn: a number, or the colors that the palette gives these numbers. */
export type Says = number | { readonly colors: readonly number[] };

export interface Part {
  readonly at: Spot;
  /** Drawn around (0, 0). */
  readonly art: ReactNode;
  readonly says?: Says;
  /** How far above `at` its bubble points. */
  readonly reach?: number;
  /** It is out of sight until its turn comes. */
  readonly hidden?: boolean;
  /** In place of the drawing's own move. */
  readonly move?: Move;
}

export type Move = 'none' | 'hop' | 'swell' | 'spin' | 'duck' | 'launch' | 'rock' | 'fly';

/** A thing of the yard, 200 wide and 180 high, which stands at about y = 170. A tap gives each part its turn. */
export interface Drawing {
  readonly back?: ReactNode;
  readonly parts: readonly Part[];
  readonly front?: ReactNode;
  /** What each part does in its turn. They hop, unless this is set. */
  readonly move?: Move;
  /** What all of them do at the end. */
  readonly finale?: Move;
  /** The number that the parts come to. */
  readonly total?: number;
}

/** The color that the palette gives a number. */
export type Tint = (number: number) => string;

export const shape = (d: string, fill: string): ReactNode => <path d={d} fill={fill} />;

/** A patch of color with no outline. */
export const patch = (d: string, fill: string): ReactNode => <path d={d} fill={fill} stroke="none" />;

export const line = (d: string, stroke?: string, width?: number): ReactNode => (
  <path d={d} stroke={stroke} strokeWidth={width} />
);

/** A thick line with an outline: a post, a stem or a branch. */
export const pole = (d: string, color: string = PAINT.wood, width = 6): ReactNode => (
  <>
    {line(d, undefined, width + 5)}
    {line(d, color, width)}
  </>
);

export const oval = ([cx, cy]: Spot, rx: number, ry: number, fill: string): ReactNode => (
  <ellipse {...{ cx, cy, rx, ry, fill }} />
);

export const ball = (at: Spot, radius: number, fill: string): ReactNode => oval(at, radius, radius, fill);

export const board = ([x, y]: Spot, width: number, height: number, fill: string, rx = 6): ReactNode => (
  <rect {...{ x, y, width, height, fill, rx }} />
);

export const shadow = (rx = 80, cx = 100): ReactNode => (
  <ellipse cx={cx} cy="169" rx={rx} ry="9" fill={INK} opacity=".16" stroke="none" />
);

export const dots = (spots: readonly Spot[], radius: number, color: string = INK): ReactNode =>
  line(spots.map(([x, y]) => `M${x} ${y}v.01`).join(''), color, radius * 2);

/** The same art at each spot. */
export const each = (spots: readonly Spot[], art: ReactNode): ReactNode =>
  spots.map(([x, y], at) => (
    <g key={at} transform={`translate(${x} ${y})`}>
      {art}
    </g>
  ));

export const small = (name: ThingName, size: number, color?: string): ReactNode => (
  <Thing name={name} color={color} x={-size / 2} y={-size / 2} width={size} height={size} />
);

export const numeral = (number: number, [x, y]: Spot, size: number): ReactNode => (
  <text x={x} y={y + size * 0.34} fontSize={size} fontWeight="700" textAnchor="middle" fill={INK} stroke="none">
    {number}
  </text>
);

/** A tile with `first` on its left, before it is turned. `side` is the side of a half. */
export const domino = (first: number, second: number, side: number, angle = 0): ReactNode => (
  <g transform={`scale(${side})`} stroke="none">
    <DominoShape tile={tileOf(first, second)} angle={first > second ? angle + 180 : angle} face="pips" picture />
  </g>
);

export const row = (count: number, [x, y]: Spot, across: number, down = 0): Spot[] =>
  Array.from({ length: count }, (_, at) => [x + at * across, y + at * down]);

/** Reads "10,20 30,40". */
export const spots = (text: string): Spot[] =>
  text.split(' ').map((spot) => spot.split(',').map(Number) as [number, number]);

/** Parts that are alike, and count themselves. */
export const counted = (places: readonly Spot[], art: ReactNode, reach?: number, from = 1): Part[] =>
  places.map((at, index) => ({ at, art, reach, says: from + index }));
