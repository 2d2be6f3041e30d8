import type { Guise } from '../../../../src/activities/matching-cards/form-constancy/guises';
import type { ConstancyState } from '../../../../src/activities/matching-cards/form-constancy/rules';
import type { Face } from '../../../../src/activities/matching-cards/model-and-choices/patterns';
import { idsOf, nearness, pipsOf, pipsOn } from '../model-and-choices/seeing';

function written(face: Face, turnedRound = false): string {
  const places = pipsOf(face).map(({ column, row }) => (turnedRound ? `${6 - column},${2 - row}` : `${column},${row}`));
  return places.sort().join(' ');
}

/** A client cannot tell which end of a turned tile was the left, so a choice fits if it matches either way round. */
export default function judge({ model, choices }: ConstancyState): string[] {
  return idsOf(choices, (face) => [written(face), written(face, true)].includes(written(model)));
}

export const tilesOn = ({ choices }: ConstancyState) => choices.map((face) => ({ id: face.join() }));

/** In how many ways a choice looks unlike the model. An oblique angle counts twice. */
export function changesBetween(model: Guise, choice: Guise): number {
  const changed = (['scale', 'angle', 'slant', 'material', 'pips'] as const).filter(
    (way) => model[way] !== choice[way],
  );
  return changed.length + Number(choice.angle % 90 !== 0);
}

/** The pips to choose among, times the ways in which the right tile is changed, over the steps between it and a wrong one. */
export function difficulty({ model, choices, modelGuise, guises, answer }: ConstancyState): number {
  return pipsOn(choices) * changesBetween(modelGuise, guises[answer]) * nearness(model, choices);
}
