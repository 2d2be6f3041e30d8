import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { COLOR_VALUES, colorOf } from '../../tiles/colors';
import { PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  const { palette } = useSettings();
  return (
    <>
      <PicturedTile halves={[3, 3]} x={46} y={56} side={42} angle={90} />
      <PicturedTile halves={[4, 4]} x={105} y={56} side={42} angle={90} />
      <PicturedTile halves={[1, 1]} x={164} y={56} side={42} angle={90} />
      {[3, 4, 1].map((number, place) => (
        <path
          key={number}
          d={`M${35 + 59 * place} 160v-32l11-18 11 18v32zm0-32h22m-22 9h22`}
          fill={COLOR_VALUES[colorOf(number, palette) ?? 'black']}
          stroke="#fff"
          strokeWidth="2.5"
          strokeLinejoin="round"
        />
      ))}
    </>
  );
}
