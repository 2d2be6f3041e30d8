import type { ReactNode } from 'react';
import { Hen } from '../../ui/art/Hen';
import type { BoardLimits } from '../contract';
import { useHens } from '../runner/useHens';
import type { Errand } from './errand';
import { useErrandLayout } from './useErrandLayout';

export interface ErrandSceneProps {
  errand: Errand;
  limits: BoardLimits;
  /** `asking` while the hen waits, `teaching` during a lesson, and `solved` once she has her things. */
  moment: 'asking' | 'teaching' | 'solved';
  /** How many things she has been brought. They fly to her one by one from `from`, a point on the felt. */
  brought?: number;
  from?: { readonly x: number; readonly y: number };
  /** In place of the things' own color. */
  color?: string;
}

/** A corner of the yard with no one in it, for a board that sets out its own hens. It goes first in a board. */
export function Backdrop({ limits }: Pick<ErrandSceneProps, 'errand' | 'limits'>): ReactNode {
  const { width, height } = limits;
  return useHens() && <div style={{ position: 'absolute', width, height, borderRadius: 28, background: '#7cbf73' }} />;
}

/** The backdrop, and the hen who waits in the layout's `cast`. It goes first in a board, and takes no presses. */
export function ErrandScene({ errand, limits, moment }: ErrandSceneProps): ReactNode {
  const { cast } = useErrandLayout(limits);
  const side = cast && Math.min(cast.width, cast.height);
  return (
    <>
      <Backdrop errand={errand} limits={limits} />
      {cast && (
        <Hen
          hen={errand.hen}
          mood={moment === 'solved' ? 'happy' : 'idle'}
          style={{ position: 'absolute', left: cast.left, top: cast.top, width: side, height: side }}
        />
      )}
    </>
  );
}
