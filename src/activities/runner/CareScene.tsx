import type { ReactNode } from 'react';
import { Hen } from '../../ui/art/Hen';
import { giftsOf, type Care } from '../flock';
import styles from './CareScene.module.css';
import { useKeeper } from './keeper';

const CRACK = 'l22 16 22-18 24 18 24-18 22 18 22-16';
const GRAINS = [236, 250, 262, 244, 272, 256];

const AROUND: Record<Care['kind'], ReactNode> = {
  hatched: (
    <g fill="#fffcf4">
      <path d={`M96 168${CRACK}c8 60-24 92-68 92s-76-32-68-92z`} />
      <path className={styles.lid} d={`M96 168${CRACK}c-4-50-34-104-68-104s-64 54-68 104z`} />
    </g>
  ),
  fed: GRAINS.map((x, at) => (
    <ellipse key={x} cx={x} cy={232 + (at % 3) * 7} rx="6" ry="4" fill="#f7bc45" strokeWidth="1.5" />
  )),
  gift: (
    <>
      <path d="M88 176h152v84H88z" fill="#e2492f" />
      <path d="M151 176h26v84h-26z" fill="#f7bc45" />
      <g className={styles.lid}>
        <path d="M80 148h168v30H80z" fill="#e2492f" />
        <path d="M151 148h26v30h-26zM164 148c-50-50-70 0 0 0 70 0 50-50 0 0z" fill="#f7bc45" />
      </g>
    </>
  ),
};

/** A chicken comes out of her egg or a gift's box, or pecks at grain. Without motion, only the ending shows. */
export function CareScene({ care: { hen, kind }, className }: { care: Care; className?: string }): ReactNode {
  const gifts = giftsOf(useKeeper().keepsakes, hen);
  const fed = kind === 'fed';
  return (
    <svg className={className} viewBox="0 0 320 270" aria-hidden>
      <circle cx="160" cy="140" r="128" fill="var(--halo, var(--felt-deep))" />
      <g className={fed ? undefined : styles.hatch}>
        <Hen hen={hen} mood={fed ? 'peck' : 'happy'} gifts={gifts} x={60} y={fed ? 50 : 18} width={200} height={200} />
      </g>
      <g stroke="#2a2119" strokeWidth="3.5" strokeLinejoin="round">
        {AROUND[kind]}
      </g>
    </svg>
  );
}
