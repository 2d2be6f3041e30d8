import { phrase, type WordKey } from '../../../words/phrase';
import type { Activity } from '../../contract';
import { errorKind } from '../model-and-choices/errorKind';
import { dealFaces, keepsNumbers } from '../model-and-choices/faces';
import { askForOne, roundStep, roundTurn, type Round } from '../model-and-choices/round';
import { dealCover, viewOf, type Cover } from './cover';
import { fit } from './layout';
import { DIALS, LEVELS, type ClosureDials } from './levels';

export interface ClosureState extends Round {
  readonly dials: ClosureDials;
  readonly cover: Cover;
}

export const promptOf = ({ cover }: ClosureDials): WordKey => `visualClosure.say.find.${cover}`;

export const visualClosure: Activity<ClosureDials, ClosureState> = {
  id: 'matching-cards:visual-closure',
  skills: ['visual-closure'],
  dials: DIALS,
  levels: LEVELS,
  tests: () => ['form'],
  supports: (dials) => (keepsNumbers(dials) ? [] : ['pip-colors']),
  reports: () => ['most-hidden'],
  fit,
  start(dials, random) {
    const cover = dealCover(dials, random);
    // The choices differ where the cover lets them be seen, so whichever is under it, no other fits.
    const choices = dealFaces({ ...dials, patterns: 'usual' }, random, [viewOf(cover, 0), viewOf(cover, 1)]);
    return { dials, cover, ...askForOne(choices, random) };
  },
  turn: (state) => ({
    ...roundTurn(state, { prompt: promptOf(state.dials), tip: 'visualClosure.say.tip' }, 'partly hidden'),
    values: { 'most-hidden': state.dials.hidden },
  }),
  step: (state, action) =>
    roundStep(state, action, (model, picked) => ({
      error: errorKind(model, picked),
      lesson: phrase('visualClosure.say.miss'),
    })),
};
