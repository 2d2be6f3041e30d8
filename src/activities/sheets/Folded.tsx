import type { ReactNode } from 'react';
import type { Area } from '../boards/arrange';
import { Drawing } from './parts';

/** The space on each side of the fold that stays empty. */
const GUTTER = 16;

/** The two sides of a page that is folded down the middle, so that a memory task can be hidden from its answers. */
export function sidesOf(area: Area): { look: Area; answer: Area & { left: number } } {
  const width = area.width / 2 - GUTTER;
  return { look: { ...area, width }, answer: { ...area, width, left: area.width - width } };
}

export function Folded({ area, children }: { area: Area; children: ReactNode }): ReactNode {
  return (
    <Drawing area={area}>
      <path d={`M${area.width / 2} 0V${area.height}`} stroke="#000" strokeWidth={2} strokeDasharray="12 9" />
      {children}
    </Drawing>
  );
}
