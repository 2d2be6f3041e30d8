import type { ReactNode } from 'react';
import { seededRandom } from '../../../tiles/random';
import { dealFace, type Card } from '../../errands/faces';
import { PipCardShape } from '../../errands/PipCard';

const random = seededRandom(2);
const THREES: Card = { id: 'threes', faces: [dealFace(3, 'usual', random, 3), dealFace(3, 'scattered', random, 1)] };

/** The same number in two arrangements. */
export default function Picture(): ReactNode {
  return (
    <g transform="translate(105 82) rotate(-6) scale(84)">
      <PipCardShape card={THREES} />
    </g>
  );
}
