import type { Action, Activity, Dials } from '../../src/activities/contract';
import { seededRandom, type Random } from '../../src/tiles/random';
import { LIMITS } from './limits';

async function anyAction(activity: Activity, dials: Dials, state: unknown, random: Random): Promise<Action> {
  const turn = activity.turn(state);
  if (turn.kind === 'simulate') return { kind: 'settle', outcome: await activity.simulate!(state) };
  if (turn.kind !== 'choose') return { kind: 'elapse' };
  const roll = random.float();
  if (turn.deadline && (roll > 0.8 || turn.right.length === 0)) return { kind: 'elapse' };
  if (roll < 0.15 && turn.canUndo) return { kind: 'undo' };
  if (roll < 0.3 && activity.tests(dials).includes('movement')) {
    const pose = { x: random.float() * 6 - 2, y: random.float() * 4, angle: random.int(0, 359) };
    return { kind: 'place', pose, release: random.float() < 0.5 };
  }
  return { kind: 'choose', id: random.pick(roll < 0.5 ? turn.choices : turn.right) };
}

/** Plays a board by its rules alone, with right and wrong choices, moves by hand and undo, and lists each step. */
export async function wander(activity: Activity, wanted: Dials, seed: number, mostSteps: number, people = 0) {
  const limits = LIMITS.landscape;
  const dials = activity.fit(wanted, limits);
  const seats = Array.from({ length: people }, (_, seat) => ({ name: String(seat + 1), dials }));
  const random = seededRandom(seed, 1);
  const steps = [];
  let state = activity.start(dials, seededRandom(seed), { limits, seats });
  while (steps.length < mostSteps && activity.turn(state).kind !== 'done') {
    const action = await anyAction(activity, dials, state, random);
    const reply = activity.step(state, action, limits);
    steps.push({ state, action, reply });
    state = reply.state;
  }
  return { dials, limits, steps };
}
