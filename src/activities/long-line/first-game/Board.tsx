import type { ReactNode } from 'react';
import type { BoardProps } from '../../contract';
import type { Errand } from '../../errands/errand';
import { Backdrop } from '../../errands/ErrandScene';
import { Scoring } from './Scoring';
import { isScoring, type GameState } from './state';
import { Table } from './Table';

/** A game needs open ground, so the corners with a pond or a blanket give way to others. */
const OPEN_GROUND: Partial<Record<Errand['thing'], Errand['thing']>> = {
  duck: 'flower',
  balloon: 'apple',
  berry: 'flower',
};

export default function FirstGameBoard({ state, limits }: BoardProps<GameState>): ReactNode {
  const errand = { ...state.errand, thing: OPEN_GROUND[state.errand.thing] ?? state.errand.thing };
  return (
    <>
      <Backdrop errand={errand} limits={limits} />
      {isScoring(state) ? <Scoring state={state} limits={limits} /> : <Table state={state} limits={limits} />}
    </>
  );
}
