import type { ReactNode } from 'react';
import { PicturedTile } from '../../pictures/parts';
import { Signal } from './Signal';
import { Flatcar, Rail, SignalPost } from './stop/Railway';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[3, 3]} x={80} y={84} side={52} />
      <g transform="translate(80 84) scale(52)">
        <g transform="translate(0.48 0)">
          <Rail reach={1.85} />
        </g>
        <Flatcar />
        <g transform="translate(0 -0.55) scale(1 1.5)">
          <SignalPost x={1.75} />
        </g>
        <Signal kind="stop" x={1.75} y={-0.72} size={1.15} />
      </g>
    </>
  );
}
