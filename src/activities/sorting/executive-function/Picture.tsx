import type { ReactNode } from 'react';
import { PicturedTile } from '../../pictures/parts';
import { Signal } from './Signal';

export default function Picture(): ReactNode {
  return (
    <>
      <PicturedTile halves={[1, 2]} x={70} y={43} side={52} />
      <Signal kind="go" x={165} y={45} size={62} />
      <PicturedTile halves={[3, 3]} x={70} y={119} side={52} />
      <Signal kind="stop" x={165} y={121} size={66} />
    </>
  );
}
