import type { Action, ChooseTurn } from '../contract';

/** The dials that grade the motor demand of every continuous task. */
export const HAND_DIALS = {
  size: ['large', 'medium', 'small'],
  smoothing: ['strong', 'light', 'none'],
} as const;

/** Those of the two tasks in which a tile is set down. `tolerance` is in percent of a tile's length. */
export const PLACING_DIALS = {
  ...HAND_DIALS,
  snap: ['always', 'near', 'never'],
  tolerance: [30, 20, 15, 10, 5],
  bump: [false, true],
  free: [false, true],
} as const;

export type TileSize = (typeof HAND_DIALS.size)[number];
export type Smoothing = (typeof HAND_DIALS.smoothing)[number];

interface Snapping {
  readonly snap: (typeof PLACING_DIALS.snap)[number];
  readonly tolerance: number;
}

export const NUDGE = 0.2;
const ALIGNED = 1e-6;

/** Changes of direction so far, and the way of the last nudge. */
export interface Effort {
  readonly corrections: number;
  readonly heading?: 1 | -1;
}

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** The way that a choice nudges, if it does. */
export function headingOf(action: Action): 1 | -1 | undefined {
  if (action.kind !== 'choose') return undefined;
  return action.id === 'left' ? -1 : action.id === 'right' ? 1 : undefined;
}

/** Nudges stop on marks counted from the aim, so that buttons can reach it exactly, even after a drag. */
export function nudged(from: number, heading: 1 | -1, aim: number, step: number): number {
  return aim + heading * (Math.floor((heading * (from - aim)) / step + ALIGNED) + 1) * step;
}

export function effortAfter({ corrections, heading: last }: Effort, action: Action): Effort {
  const heading = headingOf(action);
  if (heading) return { heading, corrections: corrections + Number(last === -heading) };
  return { heading: last, corrections: corrections + (action.kind === 'place' ? (action.corrections ?? 0) : 0) };
}

/** The button that leads on, for something that is `offset` to the right of its aim. */
export function buttonFor(offset: number): 'left' | 'right' | 'drop' {
  return Math.abs(offset) < ALIGNED ? 'drop' : offset > 0 ? 'left' : 'right';
}

/** No button is a wrong answer, so no cue dims any. */
export function buttonTurn(
  choices: readonly string[],
  next: string,
): Pick<ChooseTurn, 'kind' | 'choices' | 'right' | 'tools'> {
  return { kind: 'choose', choices, right: [next], tools: choices };
}

/** A distance as it is recorded: in percent of a tile's length. */
export const errorOf = (offset: number): number => Math.abs(offset) * 50;

export function snapped(x: number, aim: number, { snap, tolerance }: Snapping): number {
  return snap === 'always' || (snap === 'near' && errorOf(x - aim) <= tolerance + ALIGNED) ? aim : x;
}

/** How far to the side a new tile is handed over: too far to pass, unless tiles always snap. */
export function startingOffset(roll: number, { snap, tolerance }: Snapping): number {
  if (snap === 'always') return 0;
  const nudges = Math.floor(tolerance / errorOf(NUDGE)) + 1 + (Math.abs(roll) % 3);
  return Math.sign(roll) * nudges * NUDGE;
}

export const OFFSET_ROLLS = [-3, -2, -1, 1, 2, 3] as const;

export const tenths = (value: number): number => Math.round(value * 10) / 10;

/** A tile that always snaps is never aimed, so it has no placement error. */
export const placementMeasures = ({ snap }: Snapping): 'placement-error'[] =>
  snap === 'always' ? [] : ['placement-error'];

/** The mean error under its name in the record, or nothing where no tile had to be aimed. */
export function placementValues(errors: readonly number[], { snap }: Snapping): { 'placement-error'?: number } {
  const total = errors.reduce((sum, error) => sum + error, 0);
  return errors.length > 0 && snap !== 'always' ? { 'placement-error': tenths(total / errors.length) } : {};
}

export function handSupports({ snap, smoothing }: { snap: string | boolean; smoothing: Smoothing }): string[] {
  return [...(snap && snap !== 'never' ? ['snapping'] : []), ...(smoothing === 'none' ? [] : ['smoothing'])];
}

/** Counts changes of direction in a movement. A wobble smaller than `slack` does not count. */
export function reversalCounter(slack: number): (position: number) => 0 | 1 {
  let [heading, farthest] = [0, 0];
  return (position) => {
    const travel = position - farthest;
    if (travel * heading <= 0 && Math.abs(travel) < slack) return 0;
    const reversed = travel * heading < 0;
    [heading, farthest] = [Math.sign(travel), position];
    return reversed ? 1 : 0;
  };
}
