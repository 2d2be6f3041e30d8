import type { ReactNode } from 'react';
import { seededRandom } from '../../../tiles/random';
import { dealFace, halfCard } from '../../errands/faces';
import { PipCardShape } from '../../errands/PipCard';

const random = seededRandom(3);
const FEW = halfCard('few', dealFace(2, 'scattered', random, 1));
const MANY = halfCard('many', dealFace(7, 'scattered', random, 3));

/** Many pips weigh down a seesaw. */
export default function Picture(): ReactNode {
  return (
    <>
      <path d="M105 118 125 152H85z" fill="var(--accent)" />
      <g transform="translate(105 114) rotate(10)">
        <rect x={-90} y={-5} width={180} height={10} rx={5} fill="var(--wood)" />
        {[FEW, MANY].map((card, at) => (
          <g key={card.id} transform={`translate(${100 * at - 54} -42) scale(66)`}>
            <PipCardShape card={card} />
          </g>
        ))}
      </g>
    </>
  );
}
