import { phrase } from '../../words/phrase';
import type { ChooseTurn } from '../contract';
import type { Place } from './arrange';
import type { Facing } from './facing';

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
