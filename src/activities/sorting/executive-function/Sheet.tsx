import type { ReactNode } from 'react';
import type { SheetProps, Worksheet } from '../../sheets/worksheet';
import type { ExecutiveDials } from './levels';
import { PlanProblem } from './plan/PlanProblem';
import type { ExecutiveState } from './rules';
import { SecretProblem } from './secret/SecretProblem';
import { StopProblem } from './stop/StopProblem';
import { TurnsProblem } from './turns/TurnsProblem';

function Problem({ state, ...paper }: SheetProps<ExecutiveState>): ReactNode {
  switch (state.task) {
    case 'stop':
      return <StopProblem state={state} {...paper} />;
    case 'turns':
      return <TurnsProblem state={state} {...paper} />;
    case 'secret':
      return <SecretProblem state={state} {...paper} />;
    case 'plan':
      return <PlanProblem state={state} {...paper} />;
  }
}

const PER_PAGE = { stop: 3, turns: 2, secret: 1, plan: 2 };

export default {
  perPage: ({ task }) => PER_PAGE[task],
  how: ({ task }) => `executiveFunction.sheet.how.${task}`,
  Problem,
} satisfies Worksheet<ExecutiveDials, ExecutiveState>;
