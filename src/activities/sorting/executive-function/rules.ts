import type { Activity } from '../../contract';
import { DIALS, LEVELS, type ExecutiveDials } from './levels';
import { plan, type PlanState } from './plan/rules';
import { secret, type SecretState } from './secret/rules';
import { stop, type StopState } from './stop/rules';
import type { Task } from './task';
import { turns, type TurnsState } from './turns/rules';

export type ExecutiveState = StopState | TurnsState | SecretState | PlanState;

const TASKS = { stop, turns, secret, plan };

const taskOf = ({ task }: Pick<ExecutiveDials, 'task'>): Task<ExecutiveState> => TASKS[task];

export const executiveFunction: Activity<ExecutiveDials, ExecutiveState> = {
  id: 'sorting:executive-function',
  skills: ['executive-function'],
  dials: DIALS,
  levels: LEVELS,
  reports: (dials) => [taskOf(dials).reports],
  tests: ({ task, sign }) => (task === 'secret' || (task === 'turns' && !sign) ? ['form', 'memory'] : ['form']),
  hasUndo: ({ task }) => task === 'plan',
  fit: (dials, limits) => taskOf(dials).fit({ ...dials, colored: dials.colored && limits.colors }, limits),
  start: (dials, random, setup) => taskOf(dials).start(dials, random, setup),
  turn: (state) => taskOf(state).turn(state),
  step: (state, action, limits) => taskOf(state).step(state, action, limits),
  pictured: (state) => taskOf(state).pictured?.(state) ?? state,
  itemCount: (state) => taskOf(state).itemCount?.(state) ?? 1,
};
