import type { ReactNode } from 'react';
import { DominoShape, Half } from '../../../../ui/tile/Domino';
import { tileOf } from '../../../../tiles/tile';
import styles from '../scene.module.css';
import { MARKS, type Kind } from './deal';

/** A kind of tile without words, in a unit square around (0, 0): a double, or the half that marks the kind. */
export function KindSign({ kind, colored }: { kind: Kind; colored: boolean }): ReactNode {
  return (
    <g data-kind={kind}>
      <rect className={styles.card} x={-0.5} y={-0.5} width={1} height={1} rx={0.16} />
      {kind === 'double' ? (
        <>
          <g transform="translate(0 -0.17) scale(0.43)">
            <DominoShape tile={tileOf(2, 2)} colored={colored} flat picture />
          </g>
          <path d="M-.15.19h.3m-.3.15h.3" stroke="var(--ink)" strokeWidth={0.07} strokeLinecap="round" />
        </>
      ) : (
        <svg x={-0.35} y={-0.35} width={0.7} height={0.7} viewBox="0 0 1 1">
          <Half number={MARKS[kind]} colored={colored} />
        </svg>
      )}
    </g>
  );
}
