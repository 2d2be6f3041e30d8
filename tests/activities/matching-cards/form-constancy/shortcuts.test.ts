import { describe, test } from 'vitest';
import { formConstancy, type ConstancyState } from '../../../../src/activities/matching-cards/form-constancy/rules';
import {
  BLIND,
  expectBothHalvesNeeded,
  expectCountingUseless,
  expectNoGain,
  roundsOf,
  type Client,
} from '../model-and-choices/clients';
import { changesBetween } from './judge';

const BY_LOOKS: Record<string, Client<ConstancyState>> = {
  'the nearest in size': (_, { guises, modelGuise }, at) => -Math.abs(guises[at].scale - modelGuise.scale),
  'the largest': (_, { guises }, at) => guises[at].scale,
  'the least turned': (_, { guises }, at) => -Math.abs(guises[at].angle),
  'the least tilted': (_, { guises }, at) => -Math.abs(guises[at].slant),
  'the same material': (_, { guises, modelGuise }, at) => Number(guises[at].material === modelGuise.material),
  'the same pip shape': (_, { guises, modelGuise }, at) => Number(guises[at].pips === modelGuise.pips),
  'the most changed': (_, { guises, modelGuise }, at) => changesBetween(modelGuise, guises[at]),
};

describe.each(formConstancy.levels.map((_, at) => at + 1))('level %i', (level) => {
  const states = roundsOf(formConstancy, level);

  test('size, angle, style, place and oddness are at chance', () => expectNoGain({ ...BLIND, ...BY_LOOKS }, states));

  // The tiles of levels 1 and 2 are very different, so one half or a count can tell them apart.
  if (level > 2) {
    test('counting is at chance', () => expectCountingUseless(states));
    test('one half alone never finds the tile', () => expectBothHalvesNeeded(states));
  }
});
