import type { CSSProperties } from 'react';
import type { Place } from '../boards/arrange';

/** The box of a card or a button that is this many faces wide. Its `--side` sizes what is drawn in it. */
export function cardBox({ x, y, side }: Place, faces = 1): CSSProperties {
  const width = side * faces;
  return { left: x - width / 2, top: y - side / 2, width, height: side, '--side': `${side}px` } as CSSProperties;
}
