import type { ReactNode } from 'react';
import { seededRandom } from '../../../tiles/random';
import { usualPattern } from '../model-and-choices/patterns';
import { wingOver } from './bars';
import type { Cover } from './cover';
import { HiddenTile } from './HiddenTile';

const WING: Cover = { kind: 'wing', facing: 1, bars: wingOver(0.35, 1, seededRandom(1)) };

/** A tile under a hen's wing. */
export default function Picture(): ReactNode {
  return (
    <g transform="translate(103 116) scale(67)">
      <HiddenTile model={[usualPattern(5), usualPattern(3)]} cover={WING} found={false} />
    </g>
  );
}
