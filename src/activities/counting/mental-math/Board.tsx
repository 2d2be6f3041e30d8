import type { ReactNode } from 'react';
import type { BoardProps } from '../../contract';
import { Keys } from './Keys';
import { layoutFor } from './layout';
import { Stall } from './Stall';
import type { MathState } from './state';

export default function Board({ state, limits }: BoardProps<MathState>): ReactNode {
  const { stall, pad } = layoutFor(state.dials.keys, limits);
  return (
    <>
      <Stall state={state} size={stall} />
      <Keys state={state} pad={pad} />
    </>
  );
}
