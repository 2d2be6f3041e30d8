import type { Random } from '../../tiles/random';
import { isDouble, tileSet, type Tile } from '../../tiles/tile';
import { phrase } from '../../words/phrase';
import type { Action, Activity, BoardLimits, Reply, Turn } from '../contract';
import {
  buttonFor,
  buttonTurn,
  effortAfter,
  handSupports,
  headingOf,
  nudged,
  tenths,
  type Effort,
} from '../physics/hand';
import { headingIn360, turnBetween } from './angles';
import { predictionPlaces } from './layout';
import { DIALS, LEVELS, type TurningDials } from './levels';
import { trial } from './realTiles';
import { predictingTurn, startPredicting, stepPredicting, type Predicting } from './predict';

export interface Turning {
  readonly task: 'turn';
  readonly dials: TurningDials;
  readonly tile: Tile;
  /** Degrees clockwise. `angle` counts whole turns too, so that the tile never spins back. */
  readonly model: number;
  readonly angle: number;
  readonly effort: Effort;
  /** How far off the tile was each time it was set down. */
  readonly errors: readonly number[];
  readonly solved: boolean;
}

export type TurningState = Turning | Predicting;

const TRIES = 3;
const MOST_NUDGES = 12;

/** How far one press turns the tile. */
export function stepOf({ rotation, tolerance }: TurningDials): number {
  if (rotation !== 'any') return rotation === 'half' ? 180 : 90;
  return tolerance >= 20 ? 30 : tolerance >= 10 ? 15 : 5;
}

/** Half turns need one direction only, and with snapping no setting down: one press does it all. */
export function buttonsOf({ rotation, snap }: TurningDials): ('left' | 'drop' | 'right')[] {
  if (rotation !== 'half') return ['left', 'drop', 'right'];
  return snap ? ['right'] : ['drop', 'right'];
}

/** After a half turn the outline would fit a tile that lies the wrong way round, too. */
export const showsOutline = ({ guide, rotation }: TurningDials): boolean => guide && rotation !== 'half';

function fit(dials: TurningDials, limits: BoardLimits): TurningDials {
  const cramped = dials.task === 'predict' && predictionPlaces(3, limits).some(({ side }) => side < limits.minSide);
  return cramped ? { ...dials, rotation: 'half' } : dials;
}

function start(dials: TurningDials, random: Random): TurningState {
  const tile = random.pick(tileSet(dials.range).filter((candidate) => !isDouble(candidate)));
  const grain = { half: 180, quarter: 90, any: 15 }[dials.rotation];
  const model = random.int(0, 360 / grain - 1) * grain;
  if (dials.task === 'predict') return startPredicting(dials, tile, model, random);
  const step = stepOf(dials);
  // Half a turn away, the tile would lie snug in its outline and look finished.
  const farthest = showsOutline(dials) && dials.rotation === 'any' ? 135 : 180;
  const nudges = random.int(Math.floor(dials.tolerance / step) + 1, Math.min(MOST_NUDGES, Math.floor(farthest / step)));
  const angle = model + random.pick([-1, 1]) * nudges * step;
  return { task: 'turn', dials, tile, model, angle, effort: { corrections: 0 }, errors: [], solved: false };
}

function turningTurn({ dials, tile, model, angle, solved }: Turning): Turn {
  const prompt = phrase(dials.snap ? 'turning.say.turn' : 'turning.say.turnAndSet');
  if (solved) return { kind: 'done', prompt };
  const choices = buttonsOf(dials);
  const wanted = buttonFor(turnBetween(angle, model));
  const next = choices.includes(wanted) ? wanted : 'right';
  return {
    ...buttonTurn(choices, next),
    prompt,
    tip: phrase(`turning.say.tip.${next}`),
    asked: `${tile.id} at ${model}`,
    shown: [`${tile.id} at ${headingIn360(angle)}`],
  };
}

const errorIn = ({ angle, model }: Turning): number => Math.abs(turnBetween(angle, model));

function setDown(state: Turning): Reply<Turning> {
  const error = errorIn(state);
  const fits = error <= state.dials.tolerance;
  const errors = [...state.errors, error];
  if (!fits && errors.length < TRIES) {
    const feedback = phrase(error > 135 ? 'turning.say.reversed' : 'turning.say.notYet');
    return { state: { ...state, errors }, response: { right: false }, feedback, effect: 'clack' };
  }
  const value = tenths(errors[0] ?? error);
  const values = { 'angle-error': value, corrections: state.effort.corrections };
  return {
    state: { ...state, errors, angle: state.angle - turnBetween(state.angle, state.model), solved: true },
    response: { right: fits },
    ended: [{ result: 'measured', measure: 'angle-error', value, values, success: errors.length === 1 }],
    feedback: fits ? undefined : phrase('turning.say.likeThis'),
    effect: fits ? 'chime' : 'clack',
  };
}

function stepTurning(before: Turning, action: Action): Reply<Turning> {
  if (action.kind === 'choose' && action.id === 'drop') return setDown(before);
  const { dials, model } = before;
  const heading = headingOf(action);
  const byHand = action.kind === 'place' && Number.isFinite(action.pose.angle) ? action : undefined;
  if (!heading && !byHand) return { state: before };
  const angle = byHand?.pose.angle ?? nudged(before.angle, heading ?? 1, model, stepOf(dials));
  const state = { ...before, angle, effort: effortAfter(before.effort, action) };
  const letGo = byHand?.release ?? true;
  return letGo && dials.snap && errorIn(state) <= dials.tolerance ? setDown(state) : { state };
}

export const turning: Activity<TurningDials, TurningState> = {
  id: 'turning',
  skills: ['spatial-relations', 'fine-motor-control', 'manual-dexterity', 'in-hand-manipulation'],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { trial },
  measures: ({ task }) => (task === 'predict' ? [] : ['angle-error', 'corrections']),
  tests: ({ task }) => (task === 'predict' ? ['form'] : ['movement']),
  supports: (dials) =>
    dials.task === 'predict' ? [] : [...handSupports(dials), ...(showsOutline(dials) ? ['outline'] : [])],
  fit,
  start,
  turn: (state) => (state.task === 'predict' ? predictingTurn(state) : turningTurn(state)),
  step: (state, action) => (state.task === 'predict' ? stepPredicting(state, action) : stepTurning(state, action)),
};
