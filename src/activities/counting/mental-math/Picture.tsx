import type { ReactNode } from 'react';
import { Gap, Numeral } from '../../pictures/parts';
import { Awning } from './Awning';
import { Term } from './Term';

export default function Picture(): ReactNode {
  return (
    <>
      <Awning x={22} y={12} width={166} height={25} />
      <g transform="translate(105 77) scale(60)">
        <Term pair={[3, 4]} dials={{ task: 'sum', numerals: true }} picture />
      </g>
      <Numeral x={70} y={152} fontSize={40} fill="var(--on-felt)">
        =
      </Numeral>
      <Gap x={92} y={121} width={56} height={38} />
      <Numeral x={120} y={151} fontSize={32}>
        7
      </Numeral>
    </>
  );
}
