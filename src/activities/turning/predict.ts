import type { Random } from '../../tiles/random';
import type { Tile } from '../../tiles/tile';
import { phrase } from '../../words/phrase';
import type { Action, Reply, Turn } from '../contract';
import { headingIn360, turnBetween } from './angles';
import type { TurningDials } from './levels';

/** The model is to be turned `by` degrees in the head. Each option is a way that it might then lie. */
export interface Predicting {
  readonly task: 'predict';
  readonly dials: TurningDials;
  readonly tile: Tile;
  readonly model: number;
  readonly by: keyof typeof PROMPTS;
  readonly options: readonly number[];
  readonly solved: boolean;
}

const PROMPTS = {
  90: 'turning.say.predict.right',
  180: 'turning.say.predict.half',
  270: 'turning.say.predict.left',
} as const;

export const optionId = (angle: number): string => `at-${angle}`;

export function startPredicting(dials: TurningDials, tile: Tile, model: number, random: Random): Predicting {
  const by = dials.rotation === 'half' ? 180 : random.pick([90, 180, 270] as const);
  // The answer's reverse is always offered, so that it is not enough to see whether the tile stands or lies.
  const turns = [by, by + 180, ...(dials.rotation === 'half' ? [] : [by + random.pick([90, 270])])];
  const options = random.shuffle(turns.map((turn) => headingIn360(model + turn)));
  return { task: 'predict', dials, tile, model, by, options, solved: false };
}

const answerOf = ({ model, by }: Predicting): number => headingIn360(model + by);

export function predictingTurn(state: Predicting): Turn {
  const prompt = phrase(PROMPTS[state.by]);
  if (state.solved) return { kind: 'done', prompt };
  return {
    kind: 'choose',
    prompt,
    choices: state.options.map(optionId),
    right: [optionId(answerOf(state))],
    tip: phrase('turning.say.predict.tip'),
    asked: `${state.tile.id} at ${state.model} turned ${state.by}`,
    shown: state.options.map((angle) => `${state.tile.id} at ${angle}`),
  };
}

export function stepPredicting(state: Predicting, action: Action): Reply<Predicting> {
  const picked = state.options.find((angle) => action.kind === 'choose' && action.id === optionId(angle));
  if (picked === undefined) return { state };
  const off = turnBetween(picked, answerOf(state));
  if (off === 0) return { state: { ...state, solved: true }, response: { right: true }, ended: [{ result: 'right' }] };
  return {
    state,
    response: { right: false, error: off === 180 ? 'wrong-way-round' : 'other' },
    feedback: phrase(off === 180 ? 'turning.say.predict.reversed' : 'turning.say.predict.tip'),
  };
}
