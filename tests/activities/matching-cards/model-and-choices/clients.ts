import { expect } from 'vitest';
import type { Activity } from '../../../../src/activities/contract';
import type { Face } from '../../../../src/activities/matching-cards/model-and-choices/patterns';
import type { Round } from '../../../../src/activities/matching-cards/model-and-choices/round';
import { seededRandom } from '../../../../src/tiles/random';
import { boardOf, seeds } from '../../play';
import { expectAtChance } from '../../shortcuts';
import { countIn, differing, pipsOf } from './seeing';

/** A simulated client rates each choice, and takes any of those that it rates highest. */
export type Client<State = Round> = (face: Face, state: State, at: number) => number;

export function roundsOf<State>(ladder: Activity<never, State>, level: number, changes = {}): State[] {
  return seeds(300).map((seed) => boardOf(ladder, level, seed, changes as never).state);
}

function favorites<State extends Round>(client: Client<State>, state: State): number[] {
  const ratings = state.choices.map((face, at) => client(face, state, at));
  return ratings.flatMap((rating, at) => (rating === Math.max(...ratings) ? at : []));
}

export function expectNoGain<State extends Round>(clients: Record<string, Client<State>>, states: State[]) {
  const random = seededRandom(1);
  for (const [name, client] of Object.entries(clients)) {
    const attempts = states.map((state) => ({
      right: random.pick(favorites(client, state)) === state.answer,
      chance: 1 / state.choices.length,
    }));
    expectAtChance(attempts, name);
  }
}

/** The client's exact chance of being right on one board. */
export function chanceOf<State extends Round>(client: Client<State>, state: State): number {
  const picks = favorites(client, state);
  return picks.includes(state.answer) ? 1 / picks.length : 0;
}

const unlikeTheRest: Client = (face, { choices }) =>
  choices.reduce((sum, other) => sum + differing(face, other).length, 0);

/** These never look at the model. */
export const BLIND: Record<string, Client> = {
  'always the first place': (_, __, at) => -at,
  'always the last place': (_, __, at) => at,
  'the odd one': unlikeTheRest,
  'the one most like the others': (...seen) => -unlikeTheRest(...seen),
  'the most regular one': (face) => {
    const pips = pipsOf(face);
    return pips.filter(({ half, cell }) => pips.some((other) => other.half === half && other.cell === 8 - cell)).length;
  },
};

export const byTotal: Client = (face, { model }) => -Math.abs(pipsOf(face).length - pipsOf(model).length);

/** A number has one color, so knowing both colors is knowing both numbers. */
const COUNTING: Record<string, Client> = {
  'the pip total': byTotal,
  'the color or number of each half': (face, { model }) =>
    [0, 1].filter((half) => countIn(face, half) === countIn(model, half)).length,
};

/** Not merely on average: on every board, all the choices are alike in color and number. */
export function expectCountingUseless(states: Round[]) {
  for (const [name, client] of Object.entries(COUNTING))
    expect(
      states.filter((state) => chanceOf(client, state) !== 1 / state.choices.length),
      name,
    ).toEqual([]);
}

/**
 * If one half alone left every choice open, the other alone would find the answer. So the least that one half can
 * give is one in two, or one in three among nine, and here it never gives more.
 */
export function expectBothHalvesNeeded(states: Round[]) {
  for (const half of [0, 1]) {
    const client: Client = (face, { model }) => Number(face[half] === model[half]);
    const chances = states.map((state) => chanceOf(client, state));
    expect(Math.max(...chances)).toBe(states[0].choices.length === 9 ? 1 / 3 : 1 / 2);
  }
}
