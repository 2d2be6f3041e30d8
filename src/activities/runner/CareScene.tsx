import type { ReactNode } from 'react';
import { Chicken } from '../../ui/art/Chicken';
import type { Care } from '../flock';
import styles from './CareScene.module.css';

const CRACK = 'l22 16 22-18 24 18 24-18 22 18 22-16';
const GRAINS = [236, 250, 262, 244, 272, 256];

/** A chicken comes out of her egg, or pecks at grain. Without motion, only the ending shows. */
export function CareScene({ care, className }: { care: Care; className?: string }): ReactNode {
  const hatching = care.kind === 'hatched';
  return (
    <svg className={className} viewBox="0 0 320 270" aria-hidden>
      <circle cx="160" cy="140" r="128" fill="var(--halo, var(--felt-deep))" />
      <g className={hatching ? styles.hatch : styles.peck}>
        <Chicken hen={care.hen} x={60} y={hatching ? 14 : 50} width={200} height={200} />
      </g>
      <g stroke="#2a2119" strokeWidth="3.5" strokeLinejoin="round">
        {hatching ? (
          <g fill="#fffcf4">
            <path d={`M96 168${CRACK}c8 60-24 92-68 92s-76-32-68-92z`} />
            <path className={styles.lid} d={`M96 168${CRACK}c-4-50-34-104-68-104s-64 54-68 104z`} />
          </g>
        ) : (
          GRAINS.map((x, index) => (
            <ellipse key={x} cx={x} cy={232 + (index % 3) * 7} rx="6" ry="4" fill="#f7bc45" strokeWidth="1.5" />
          ))
        )}
      </g>
    </svg>
  );
}
