import type { ReactNode } from 'react';
import type { BoardProps } from '../contract';
import { CardsBoard } from './CardsBoard';
import { PairsBoard } from './PairsBoard';
import type { MatchingState } from './rules';

export default function MatchingBoard({ state, room }: BoardProps<MatchingState>): ReactNode {
  return state.mode === 'cards' ? <CardsBoard state={state} room={room} /> : <PairsBoard state={state} room={room} />;
}
