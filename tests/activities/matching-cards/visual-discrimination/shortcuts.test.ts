import { describe, expect, test } from 'vitest';
import { isColored } from '../../../../src/activities/matching-cards/visual-discrimination/levels';
import {
  originalsOf,
  visualDiscrimination,
} from '../../../../src/activities/matching-cards/visual-discrimination/rules';
import {
  BLIND,
  byTotal,
  chanceOf,
  expectBothHalvesNeeded,
  expectCountingUseless,
  expectNoGain,
  roundsOf,
} from '../model-and-choices/clients';
import { countIn } from '../model-and-choices/seeing';

// Levels 1 and 2 ask only for telling very different tiles apart, which one half or a count can do.
describe.each(visualDiscrimination.levels.map((dials, at) => ({ ...dials, level: at + 1 })))(
  'level $level',
  (dials) => {
    const states = roundsOf(visualDiscrimination, dials.level);

    test('a client who does not look at the model is at chance', () => expectNoGain(BLIND, states));

    if (dials.task === 'spot') {
      test('color and counting show no change', () => {
        const numbers = (faces) => faces.map((face) => [countIn(face, 0), countIn(face, 1)]);
        for (const state of states) expect(numbers(state.choices)).toEqual(numbers(originalsOf(state)));
      });

      test('the change is as often in one half as in the other', () => {
        const inLeft = states.filter(({ model, choices, answer }) => model[0] !== choices[answer][0]);
        expect(Math.abs(inLeft.length / states.length - 0.5)).toBeLessThan(0.09);
      });
    } else if (dials.level > 2) {
      test('one half alone never finds the tile', () => expectBothHalvesNeeded(states));
    }

    if (dials.likeness === 'close') {
      test('with a pip more or fewer there is no color, and counting leaves two tiles open', () => {
        expect(isColored(dials)).toBe(false);
        expect(new Set(states.map((state) => chanceOf(byTotal, state)))).toEqual(new Set([1 / 2]));
      });
    } else if (dials.level > 2 && dials.task === 'match') {
      test('color and counting are at chance', () => expectCountingUseless(states));
    }
  },
);
