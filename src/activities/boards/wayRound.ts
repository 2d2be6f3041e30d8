import { phrase } from '../../words/phrase';
import type { ChooseTurn } from '../contract';
import type { Place } from './arrange';
import type { Facing } from './facing';

/** Turns a place so that the first half comes first. */
export function facingPlace(place: Place, [first, second]: Facing): Place {
  return first > second ? { ...place, angle: place.angle + 180 } : place;
}

/** The question once the right tile is in its place, but perhaps the wrong way round. */
export function wayRound(backwards: boolean): Omit<ChooseTurn, 'tip' | 'asked' | 'shown'> {
  return {
    kind: 'choose',
    prompt: phrase('common.say.wayRound'),
    choices: ['turn', 'keep'],
    right: [backwards ? 'turn' : 'keep'],
    spoken: (['turn', 'keep'] as const).map((id) => ({ id, say: phrase(`common.say.${id}`) })),
    tools: ['turn'],
  };
}
