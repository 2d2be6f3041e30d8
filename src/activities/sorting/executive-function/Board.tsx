import type { ReactNode } from 'react';
import type { BoardProps } from '../../contract';
import { PlanBoard } from './plan/PlanBoard';
import type { ExecutiveState } from './rules';
import { SecretBoard } from './secret/SecretBoard';
import { StopBoard } from './stop/StopBoard';
import { TurnsBoard } from './turns/TurnsBoard';

export default function ExecutiveFunctionBoard({ state, limits }: BoardProps<ExecutiveState>): ReactNode {
  switch (state.task) {
    case 'stop':
      return <StopBoard state={state} limits={limits} />;
    case 'turns':
      return <TurnsBoard state={state} limits={limits} />;
    case 'secret':
      return <SecretBoard state={state} limits={limits} />;
    case 'plan':
      return <PlanBoard state={state} limits={limits} />;
  }
}
