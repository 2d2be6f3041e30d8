import type { ReactNode } from 'react';
import { INK } from '../../pictures/parts';
import { patternOf, usualPattern } from '../model-and-choices/patterns';
import { PicturedFace } from '../model-and-choices/PicturedFace';

const [THREE, FIVE] = [usualPattern(3), usualPattern(5)];

/** Two tiles, and a magnifying glass over the pip in which they differ. */
export default function Picture(): ReactNode {
  return (
    <>
      <PicturedFace face={[THREE, FIVE]} x={84} y={42} side={56} />
      <PicturedFace face={[THREE, patternOf([0, 2, 5, 6, 8])]} x={84} y={114} side={56} />
      <g strokeLinecap="round">
        <path d="M152 132l32 20" stroke={INK} strokeWidth="15" />
        <path d="M152 132l32 20" stroke="#c8553d" strokeWidth="10" />
        <circle cx="120" cy="114" r="35" fill="#cfe3f2" fillOpacity=".25" stroke={INK} strokeWidth="10" />
        <circle cx="120" cy="114" r="35" fill="none" stroke="var(--accent)" strokeWidth="6" />
      </g>
    </>
  );
}
