import {
  originalsOf,
  type DiscriminationState,
} from '../../../../src/activities/matching-cards/visual-discrimination/rules';
import { differing, idsOf, nearness, pipsOn } from '../model-and-choices/seeing';

/** Compares each choice, cell by cell, with the model or with the tile at its place in the picture. */
export default function judge(state: DiscriminationState): string[] {
  const { dials, model, choices } = state;
  if (dials.task === 'match') return idsOf(choices, (face) => differing(face, model).length === 0);
  return idsOf(choices, (face, at) => differing(face, originalsOf(state)[at]).length > 0);
}

/** A picture may hold a tile twice, since its tiles are compared by their places. */
export const tilesOn = ({ dials, choices }: DiscriminationState) =>
  dials.task === 'match' ? choices.map((face) => ({ id: face.join() })) : [];

/** The pips that there are to compare, over the steps that pips must travel to turn the nearest other tile into the model. */
export function difficulty(state: DiscriminationState): number {
  const { dials, model, choices, answer } = state;
  if (dials.task === 'spot') return pipsOn([...originalsOf(state), ...choices]) * nearness(model, [choices[answer]]);
  const wrong = choices.filter((_, at) => at !== answer);
  return pipsOn([model, ...choices]) * Math.max(...wrong.map((face) => nearness(model, [face])));
}
