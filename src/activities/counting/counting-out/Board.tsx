import type { ReactNode } from 'react';
import type { BoardProps } from '../../contract';
import { QuizBoard } from '../../errands/quiz/QuizBoard';
import { GiveBoard } from './GiveBoard';
import { HowManyBoard } from './HowManyBoard';
import type { CountingOutState } from './rules';
import { TouchBoard } from './TouchBoard';

export default function Board({ state, limits }: BoardProps<CountingOutState>): ReactNode {
  if (state.task === 'touch') return <TouchBoard state={state} limits={limits} />;
  if (state.task === 'give') return <GiveBoard state={state} limits={limits} />;
  return state.task === 'zero' ? (
    <QuizBoard state={state} limits={limits} found={state.found} />
  ) : (
    <HowManyBoard state={state} limits={limits} />
  );
}
