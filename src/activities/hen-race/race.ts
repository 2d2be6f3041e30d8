import type { Random } from '../../tiles/random';
import { span } from '../boards/counts';
import type { Facing } from '../boards/facing';
import type { Errand } from '../errands/errand';
import type { RaceDials } from './levels';

/** One tile, and the hops that it gives. */
export interface Move {
  readonly halves: Facing;
  readonly from: number;
  readonly to: number;
  readonly task: RaceDials['task'];
  /** The squares among which `to` was drawn by lot. */
  readonly among: readonly number[];
}

export interface Racer {
  readonly name: string;
  readonly hen?: number;
  /** She takes her turns by herself. */
  readonly computer: boolean;
  readonly dials: RaceDials;
  /** Those that are left. The first is under way on her turn. */
  readonly moves: readonly Move[];
  readonly at: number;
}

export interface RaceState {
  readonly errand: Errand;
  readonly squares: number;
  readonly racers: readonly [Racer, Racer];
  readonly mover: 0 | 1;
  /** The mover's tile is face down, or she is answering it, or she is `running` by herself, or the race is over. */
  readonly stage: 'flip' | 'play' | 'running' | 'over';
  /** During a lesson, how many squares have been counted. */
  readonly counted?: number;
  readonly misses: number;
  /** Who reached the end first. */
  readonly first?: 0 | 1;
  readonly itemCount: number;
  /** A level is being found, so the race is left after one move. */
  readonly probe: boolean;
}

export const moverOf = ({ racers, mover }: RaceState): Racer => racers[mover];
export const moveOf = (state: RaceState): Move => moverOf(state).moves[0] as Move;
export const isShared = ({ racers }: RaceState): boolean => !racers[1].computer;

/** In a race with questions, a move that is only hopped is left out of the record. */
export const isItem = (state: RaceState): boolean => moveOf(state).task === moverOf(state).dials.task;

function someInARow(numbers: readonly number[], count: number, random: Random): number[] {
  const first = random.int(0, Math.max(0, numbers.length - count));
  return numbers.slice(first, first + count);
}

/**
 * A whole race's moves. The last lands on the last square, which anyone could guess, so it is only hopped. Any other
 * is drawn by lot among the answers that will be offered, so that no place among them is a better guess than another.
 */
export function dealMoves({ task, squares, most, bothHalves, choices }: RaceDials, random: Random, start = 0): Move[] {
  const moves: Move[] = [];
  for (let from = start; from < squares;) {
    // Two squares from the end, a move of one would leave nothing to ask, twice over.
    const ends = from + Math.max(2, random.int(1, most)) >= squares;
    const reach = ends ? [squares] : span(from + 1, Math.min(from + most, squares - 1));
    const among = task === 'land' ? someInARow(reach, choices, random) : reach;
    const to = random.pick(among);
    const second = bothHalves ? random.int(Math.min(1, to - from - 1), Math.floor((to - from) / 2)) : 0;
    moves.push({ halves: [to - from - second, second], from, to, task: among.length > 1 ? task : 'hop', among });
    from = to;
  }
  return moves;
}
