import type { ReactNode } from 'react';
import type { BoardProps } from '../../contract';
import { Backdrop } from '../../errands/ErrandScene';
import { Scoring } from './Scoring';
import { isScoring, type GameState } from './state';
import { Table } from './Table';

export default function FirstGameBoard({ state, limits }: BoardProps<GameState>): ReactNode {
  return (
    <>
      <Backdrop errand={state.errand} limits={limits} />
      {isScoring(state) ? <Scoring state={state} limits={limits} /> : <Table state={state} limits={limits} />}
    </>
  );
}
