import type { Random } from '../../../tiles/random';
import { phrase } from '../../../words/phrase';
import type { Activity } from '../../contract';
import { errorKind } from '../model-and-choices/errorKind';
import { dealChange, dealFaces, keepsNumbers } from '../model-and-choices/faces';
import type { Face } from '../model-and-choices/patterns';
import { askForOne, roundStep, roundTurn, type Miss, type Round } from '../model-and-choices/round';
import { fit } from './layout';
import { DIALS, LEVELS, type DiscriminationDials } from './levels';

/** In spotting a difference, the choices are a copy of a picture, and `model` is what the answer was before its change. */
export interface DiscriminationState extends Round {
  readonly dials: DiscriminationDials;
}

export const WORDS = {
  match: { prompt: 'visualDiscrimination.say.match', tip: 'visualDiscrimination.say.matchTip' },
  spot: { prompt: 'visualDiscrimination.say.spot', tip: 'visualDiscrimination.say.spotTip' },
} as const;

/** The picture of which the choices are a copy. */
export const originalsOf = ({ choices, answer, model }: Round): Face[] =>
  choices.map((face, at) => (at === answer ? model : face));

/** Every tile is dealt with a change, and then just one of them is changed, so that it looks no odder than the rest. */
function dealSpotting(dials: DiscriminationDials, random: Random): Round {
  const changes = Array.from({ length: dials.tiles }, () => dealChange(dials, random));
  const copies = changes.map(([, after]) => after);
  const round = askForOne(copies, random);
  return { ...round, model: changes[round.answer]?.[0] as Face };
}

/** A wrong pick is just like its original, so what is recorded is the change that went unseen. */
function changeOverlooked({ model, choices, answer }: Round): Miss {
  return { error: errorKind(model, choices[answer] as Face), lesson: phrase('visualDiscrimination.say.miss.same') };
}

export const visualDiscrimination: Activity<DiscriminationDials, DiscriminationState> = {
  id: 'matching-cards:visual-discrimination',
  skills: ['visual-discrimination'],
  dials: DIALS,
  levels: LEVELS,
  supports: (dials) => (dials.colorClue && !keepsNumbers(dials) ? ['pip-colors'] : []),
  tests: () => ['form'],
  fit,
  start: (dials, random) => ({
    dials,
    ...(dials.task === 'spot' ? dealSpotting(dials, random) : askForOne(dealFaces(dials, random), random)),
  }),
  turn: (state) => roundTurn(state, WORDS[state.dials.task], state.dials.task === 'spot' ? 'changed from' : 'like'),
  step: (state, action) =>
    roundStep(state, action, state.dials.task === 'spot' ? () => changeOverlooked(state) : undefined),
};
