import { tileOf, type Tile } from '../../tiles/tile';
import { phrase } from '../../words/phrase';
import type { ChooseTurn } from '../contract';
import type { Place } from './arrange';

/** A tile in a line: its halves in the order in which the line reads. */
export type Facing = readonly [first: number, second: number];

export const tileIn = ([first, second]: Facing): Tile => tileOf(first, second);

export const reversed = ([first, second]: Facing): Facing => [second, first];

/** Turns a place so that the first half comes first. */
export function facingPlace(place: Place, [first, second]: Facing): Place {
  return first > second ? { ...place, angle: place.angle + 180 } : place;
}

/** The question once the right tile is in its place, but perhaps the wrong way round. */
export function wayRound(backwards: boolean): Pick<ChooseTurn, 'kind' | 'prompt' | 'choices' | 'right' | 'tools'> {
  return {
    kind: 'choose',
    prompt: phrase('common.say.wayRound'),
    choices: ['turn', 'keep'],
    right: [backwards ? 'turn' : 'keep'],
    tools: ['turn'],
  };
}
