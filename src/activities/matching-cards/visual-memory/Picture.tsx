import type { ReactNode } from 'react';
import { Coop } from './Coop';
import { wallOf } from './layout';

export default function Picture(): ReactNode {
  return (
    <g transform="translate(26 34) scale(62)">
      <Coop wall={wallOf(1, false)} doors={[{ tile: [1, 3], open: true }]} trimmed crossing="before" picture />
    </g>
  );
}
