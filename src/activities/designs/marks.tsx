import type { ComponentProps, ReactNode } from 'react';
import { span } from '../boards/counts';
import type { Grid } from '../boards/flatDesign';
import { RIM } from './layout';
import type { Edge, View } from './views';

// What the screen and the worksheet both draw.

export function GridLines({ grid: { columns, rows }, ...look }: { grid: Grid } & ComponentProps<'path'>): ReactNode {
  const down = span(1, columns - 1).map((column) => `M${column} 0V${rows}`);
  const across = span(1, rows - 1).map((row) => `M0 ${row}H${columns}`);
  return <path d={[...down, ...across].join('')} {...look} />;
}

/** A band along one edge of a frame. It is striped so that it shows without its color too. */
export function Stripe({ grid, edge, color }: { grid: Grid; edge: Edge; color: string }): ReactNode {
  const out = 0.65 * RIM;
  const d = {
    top: `M0 ${-out}H${grid.columns}`,
    bottom: `M0 ${grid.rows + out}H${grid.columns}`,
    left: `M${-out} 0V${grid.rows}`,
    right: `M${grid.columns + out} 0V${grid.rows}`,
  }[edge];
  return (
    <g data-striped={edge}>
      <path d={d} stroke={color} strokeWidth={1.3 * RIM} strokeLinecap="round" />
      <path d={d} stroke="#fff" strokeWidth={0.9 * RIM} strokeDasharray="0.2 0.3" strokeDashoffset={-0.15} />
    </g>
  );
}

const QUARTER_TURN = 'M-9-6H-3A9 9 0 0 1 6 3V9M1 4l5 5 5-5';

const SIGNS: Record<View, string> = {
  same: 'M-8-4H8M-8 4H8',
  mirrored: 'M0-11V11M-4-6V6H-11zM4-6V6H11z',
  upsideDown: 'M-4-9H0A8 8 0 0 1 0 7H-7M-3 2l-5 5 5 5',
  right: QUARTER_TURN,
  left: QUARTER_TURN,
};

/** Says how the copy differs from the model, in a box of 28 around the origin. */
export function ViewSign({ view }: { view: View }): ReactNode {
  return (
    <path
      d={SIGNS[view]}
      transform={view === 'left' ? 'scale(-1 1)' : undefined}
      fill="none"
      stroke="currentColor"
      strokeWidth={2.6}
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}
