import type { ReactNode } from 'react';
import { BLANK, type Pip } from '../../errands/faces';
import { PipCardShape } from '../../errands/PipCard';
import { Arrow } from '../../pictures/parts';
import { Bowl } from './Bowl';

const pip = (x: number, y: number): Pip => ({ x, y, r: 0.11, color: 6 });

export default function Picture(): ReactNode {
  const pips = [pip(-0.2, -0.22), pip(0.22, -0.1), pip(-0.08, 0.2)];
  return (
    <>
      <g transform="translate(105 48) scale(76)">
        <PipCardShape card={{ id: 'picture', faces: [{ pips }, BLANK] }} />
      </g>
      <g transform="translate(130 131) scale(68)">
        <Bowl pip={pip(0, 0)} />
      </g>
      <Arrow d="M88 138Q64 134 62 108" x={62} y={108} angle={-92} />
    </>
  );
}
