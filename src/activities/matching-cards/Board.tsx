import type { ReactNode } from 'react';
import type { BoardProps } from '../contract';
import { CardsBoard } from './CardsBoard';
import { PairsBoard } from './PairsBoard';
import type { MatchingState } from './rules';

export default function MatchingBoard({ state, limits }: BoardProps<MatchingState>): ReactNode {
  return state.mode === 'cards' ? (
    <CardsBoard state={state} limits={limits} />
  ) : (
    <PairsBoard state={state} limits={limits} />
  );
}
