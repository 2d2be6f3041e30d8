import type { ErrorKind } from '../../storage/item';
import { half, phrase, type Phrase } from '../../words/phrase';
import type { Facing } from '../boards/facing';
import type { FlatTile, Square } from '../boards/flatDesign';
import { includesSquare, wayTo } from './squares';
import { findTile, leadingHalf, type DesignState } from './state';
import type { View } from './views';

export interface Miss {
  readonly error: ErrorKind;
  readonly lesson: Phrase;
}

const way = (from: Square, to: Square): Phrase => phrase(`designs.say.way.${wayTo(from, to)}`);

export function viewPrompt(view: View): Phrase {
  if (view !== 'right' && view !== 'left') return phrase(`designs.say.${view}`);
  return phrase('designs.say.turned', { way: phrase(`designs.say.way.${view}`) });
}

export function promptOf(state: DesignState): Phrase {
  const { dials, view, studying, held, pivot } = state;
  if (studying) return phrase('designs.say.study');
  if (!held) return dials.task === 'memory' ? phrase('designs.say.memory') : viewPrompt(view);
  if (pivot) return phrase('designs.say.otherHalf', { number: half(held[1]) });
  const leading = leadingHalf(state);
  return leading ? phrase('designs.say.whereHalf', { number: half(leading) }) : phrase('designs.say.where');
}

export function tipOf({ view, studying, held }: DesignState): Phrase {
  if (!held && !studying) return phrase('designs.say.tip.tile');
  return phrase(view === 'same' ? 'designs.say.tip.beside' : 'designs.say.tip.stripe');
}

/** The model or the mat, which someone new may touch before any tile is in hand. */
export const FRAME = 'frame';
export const TRAY_FIRST = { ids: [FRAME], reminder: phrase('designs.say.trayFirst') };

export const WRONG_TILE: Miss = { error: 'wrong-tile', lesson: phrase('designs.say.miss.tile') };

/** The square that a half of the tile belongs on. */
export function squareOfHalf({ halves, squares }: FlatTile, number: number): Square {
  return squares[halves[0] === number ? 0 : 1];
}

export function wrongPlace({ view, model }: DesignState, wanted: FlatTile, held: Facing, square: Square): Miss {
  const unmirrored = view === 'mirrored' && includesSquare(findTile(model, held)?.squares ?? [], square);
  if (unmirrored) return { error: 'mirrored', lesson: phrase('designs.say.miss.mirror') };
  const lesson = phrase('designs.say.miss.place', { way: way(square, squareOfHalf(wanted, held[0])) });
  return { error: 'wrong-place', lesson };
}

/** Says which way the half that is not on the pivot should point. */
export function wrongTurn({ halves, squares }: FlatTile, pivot: Square): Miss {
  const far = includesSquare([squares[0]], pivot) ? 1 : 0;
  const lesson = phrase('designs.say.miss.turn', { number: half(halves[far]), way: way(pivot, squares[far]) });
  return { error: 'wrong-turn', lesson };
}
