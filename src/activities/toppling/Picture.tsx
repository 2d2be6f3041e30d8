import type { ReactNode } from 'react';
import { Arrow, Floor, PicturedTile } from '../pictures/parts';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[1, 3]} x={58} y={106} side={39} angle={-44} />
      <PicturedTile halves={[5, 4]} x={117} y={104} side={39} angle={-70} />
      <PicturedTile halves={[6, 2]} x={170} y={110} side={39} angle={-90} />
      <Arrow d="M32 68q30-48 92-38" x={124} y={30} angle={10} />
      <Floor from={14} to={196} />
    </>
  );
}
