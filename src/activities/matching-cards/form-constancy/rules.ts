import type { Activity } from '../../contract';
import { dealFaces } from '../model-and-choices/faces';
import { askForOne, roundStep, roundTurn, type Round } from '../model-and-choices/round';
import { dealGuises, type Guise } from './guises';
import { fit } from './layout';
import { DIALS, LEVELS, type ConstancyDials } from './levels';

export interface ConstancyState extends Round {
  readonly dials: ConstancyDials;
  readonly modelGuise: Guise;
  readonly guises: readonly Guise[];
}

export const WORDS = { prompt: 'formConstancy.say.find', tip: 'formConstancy.say.tip' } as const;

export const formConstancy: Activity<ConstancyDials, ConstancyState> = {
  id: 'matching-cards:form-constancy',
  skills: ['form-constancy'],
  dials: DIALS,
  levels: LEVELS,
  tests: () => ['form'],
  fit,
  start: (dials, random) => ({ dials, ...dealGuises(dials, random), ...askForOne(dealFaces(dials, random), random) }),
  turn: (state) => roundTurn(state, WORDS),
  step: (state, action) => roundStep(state, action),
};
