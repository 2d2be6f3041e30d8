import { ERRANDS, type Errand } from '../../errands/errand';
import type { Beat } from '../../errands/lesson';
import type { Task } from './levels';

/** A half or a whole tile: the color of each half, as its number in the palette, and how many pips show it. */
export interface Piece {
  readonly id: string;
  readonly colors: readonly number[];
  readonly pips: readonly number[];
}

export interface Question {
  /** What can be chosen. In `name`, each is a color's name, and its pips are not drawn. */
  readonly options: readonly Piece[];
  /** What is to be matched, sorted or named, in turn. */
  readonly models: readonly Piece[];
  /** The colors that are called for, and the one that the answer must not have. */
  readonly called: readonly number[];
  readonly barred?: number;
  /** The best blind guess is right one time in this many. */
  readonly odds: number;
}

export interface ColorNameState extends Question {
  readonly task: Task;
  readonly errand: Errand;
  /** The ids of the right options that have been chosen, one for each model. */
  readonly found: readonly string[];
  /** Each beat lights pieces by their ids. */
  readonly lesson: readonly Beat[];
  readonly misses: number;
}

export const colorsId = (colors: readonly number[]): string => `color-${colors.join('-')}`;

export const goesHome = (task: Task): boolean => task === 'match' || task === 'sort';

export const isSolved = ({ found, models }: ColorNameState): boolean => found.length >= Math.max(1, models.length);

/** The model whose turn it is, or the last one. */
export const modelOf = ({ found, models }: ColorNameState): Piece | undefined => models[found.length] ?? models.at(-1);

/** The colors that the next answer must have. */
export const wantedOf = (state: ColorNameState): readonly number[] => modelOf(state)?.colors ?? state.called;

export function rightOption(state: ColorNameState): Piece {
  const fits = ({ colors }: Piece): boolean =>
    wantedOf(state).every((color) => colors.includes(color)) && !colors.includes(state.barred ?? 0);
  return state.options.find(fits) as Piece;
}

const TRAVELERS = ['hen', 'butterfly', 'chick'] as const;
export type Traveler = (typeof TRAVELERS)[number];

/** Who is taken home: hens to their coops, butterflies to their flowers, or chicks to their mothers. */
export const travelerOf = ({ hen }: Errand): Traveler => TRAVELERS[hen % TRAVELERS.length] ?? 'hen';

/** The corners of the yard where each of them lives. */
const CORNERS = { hen: ['seed', 'egg'], butterfly: ['flower', 'berry'], chick: ['apple', 'seed'] } as const;
/** What can be any color. */
export const PAINTED = ['egg', 'flower', 'balloon', 'star'] as const;

/** An errand that suits the task. Where things are painted the hen is the white one, whose feathers suggest no color. */
export function suited(errand: Errand, task: Task): Errand {
  const turn = ERRANDS.indexOf(errand.thing);
  if (goesHome(task)) return { ...errand, thing: CORNERS[travelerOf(errand)][turn % 2] ?? 'seed' };
  return { thing: PAINTED[turn % PAINTED.length] ?? 'egg', hen: 0 };
}

/** A color that is to be named fills a whole tile. */
export const doubled = ({ id, colors, pips }: Piece): Piece => ({
  id,
  colors: [...colors, ...colors],
  pips: [...pips, ...pips.map((count) => 6 - count)],
});
