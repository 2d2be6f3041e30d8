import { describe, test } from 'vitest';
import { visualClosure, type ClosureState } from '../../../../src/activities/matching-cards/visual-closure/rules';
import {
  BLIND,
  expectBothHalvesNeeded,
  expectCountingUseless,
  expectNoGain,
  roundsOf,
  type Client,
} from '../model-and-choices/clients';
import { hasPip, pipsOf } from '../model-and-choices/seeing';
import { readableCells } from './judge';

describe.each(visualClosure.levels.map((_, at) => at + 1))('level %i', (level) => {
  const states = roundsOf(visualClosure, level);

  test('place and oddness are at chance', () => expectNoGain(BLIND, states));

  // The tiles of level 1 are very different, so color or a count can tell them apart.
  if (level === 1) return;

  test('color and counting are at chance', () => expectCountingUseless(states));

  test('counting the pips left showing, and allowing for the share hidden, is at chance', () => {
    const showing = new Map(
      states.map((state) => [state, readableCells(state.cover).filter((cell) => hasPip(state.model, cell)).length]),
    );
    const client: Client<ClosureState> = (face, state) =>
      -Math.abs(pipsOf(face).length * (1 - state.dials.hidden / 100) - showing.get(state)!);
    expectNoGain({ client }, states);
  });

  // The two tiles of level 2 differ in both halves.
  if (level > 2) test('one half alone never finds the tile', () => expectBothHalvesNeeded(states));
});
