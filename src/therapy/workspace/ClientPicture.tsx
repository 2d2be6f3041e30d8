import type { ReactNode } from 'react';
import { tileOf } from '../../tiles/tile';
import { Chicken, FEATHERS } from '../../ui/art/Chicken';
import { DominoShape } from '../../ui/tile/Domino';

const TILES = [1, 2, 3, 4, 5, 6];

/** Hens for children, and tiles for those who would rather not be one. */
export const PICTURES = [...FEATHERS.map((_, hen) => `hen-${hen}`), ...TILES.map((number) => `tile-${number}`)];

export function ClientPicture({ picture, size = '3.4em' }: { picture: string; size?: string }): ReactNode {
  const place = Math.max(0, PICTURES.indexOf(picture));
  const number = TILES[place - FEATHERS.length];
  return (
    <svg viewBox="-1.3 -1.3 2.6 2.6" width={size} height={size} style={{ flex: 'none' }} aria-hidden>
      <circle r={1.3} fill={number ? '#1c5243' : '#ecdfc3'} />
      {number ? (
        <DominoShape picture tile={tileOf(number, number)} angle={-25} />
      ) : (
        <Chicken hen={place} x={-1} y={-1.05} width={2} height={2} />
      )}
    </svg>
  );
}
