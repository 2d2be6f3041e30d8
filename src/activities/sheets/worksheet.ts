import type { ComponentType } from 'react';
import type { WordKey } from '../../words/phrase';
import type { Area } from '../boards/arrange';
import type { Dials } from '../contract';

/** Sheets are drawn in fifths of a millimeter, which makes a page about as wide as a tablet's felt. */
export const UNITS_A_MM = 5;

export interface SheetProps<State> {
  readonly state: State;
  /** About the space under the prompt. A drawing shrinks if the words take more. */
  readonly area: Area;
  /** Draws the answer key: the same problem, with each answer marked `data-answer`. */
  readonly answers: boolean;
}

/** The default export of an activity's `Sheet.tsx`: a board as a problem for pencil and paper. */
export interface Worksheet<D extends Dials = Dials, State = unknown> {
  /** How many problems go on a page in standard print. */
  perPage(dials: D): number;
  /** What to do with the pencil. */
  how(dials: D): WordKey;
  readonly Problem: ComponentType<SheetProps<State>>;
}

/** The more tiles a problem has, the more of the page it needs. */
export function perPageFor(tiles: number): number {
  return tiles <= 4 ? 4 : tiles <= 8 ? 3 : tiles <= 15 ? 2 : 1;
}
