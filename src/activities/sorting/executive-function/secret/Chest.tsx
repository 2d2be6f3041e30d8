import type { ReactNode } from 'react';
import { INK } from '../../../pictures/parts';
import styles from '../scene.module.css';

/** Where a tile lies once the chest has taken it. */
export const IN_CHEST = { y: -0.32, side: 0.85 };

/** A chest in tile sides around (0, 0). Its lid lifts for a tile that it takes. */
export function Chest({ open }: { open: boolean }): ReactNode {
  return (
    <>
      <rect x={-1.12} y={-0.7} width={2.24} height={1} fill={INK} opacity={Number(open)} className={styles.moving} />
      <g className={styles.moving} style={{ transform: open ? 'translateY(-0.82px) scaleY(0.4)' : undefined }}>
        <path className={styles.wood} d="M-1.25.1v-.3q0-.6.6-.6h1.3q.6 0 .6.6v.3z" />
        <path className={styles.darkWood} d="M-.85.1v-.87l.2-.03v.9zM.85.1v-.87l-.2-.03v.9z" />
      </g>
      <path className={styles.wood} d="M-1.25.1h2.5v.85q0 .12-.12.12h-2.26q-.12 0-.12-.12z" />
      <path className={styles.darkWood} d="M-.85.1h.2v.97h-.2zM.65.1h.2v.97h-.2zM-1.3.04h2.6v.15h-2.6z" />
      <circle cy={0.6} r={0.33} fill="var(--accent)" stroke={INK} strokeWidth={0.025} />
      <path
        d="M-.11.51c0-.17.23-.17.23-.01 0 .09-.12.08-.12.17M0 .79v.001"
        fill="none"
        stroke={INK}
        strokeWidth={0.07}
        strokeLinecap="round"
      />
    </>
  );
}
