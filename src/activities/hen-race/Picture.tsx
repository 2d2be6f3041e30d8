import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { Chicken } from '../../ui/art/Chicken';
import { Arrow, INK, Numeral, PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[2, 0]} x={158} y={36} side={32} angle={10} />
      {[0, 1, 2, 3].map((at) => (
        <g key={at} transform={`translate(${13 + at * 46} 108)`}>
          <rect
            width="46"
            height="46"
            rx="5"
            fill={at === 2 ? 'var(--accent)' : '#fffbec'}
            stroke={INK}
            strokeWidth="2.5"
          />
          <Numeral x="23" y="35" fontSize="32" fill={INK}>
            {at + 1}
          </Numeral>
        </g>
      ))}
      <Arrow d="M88 80q26-22 37 10" x={125} y={90} angle={70} />
      {useSettings().look === 'playful' ? (
        <Chicken x="2" y="28" width="80" height="80" />
      ) : (
        <circle cx="36" cy="86" r="16" fill="var(--accent)" />
      )}
    </>
  );
}
