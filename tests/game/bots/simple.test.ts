import fc from 'fast-check';
import { expect, test } from 'vitest';
import { easy } from '../../../src/game/bots/easy';
import { steady } from '../../../src/game/bots/steady';
import { moveRefusal } from '../../../src/game/rules/refusal';
import { play, type Round } from '../../../src/game/rules/round';
import { viewOf } from '../../../src/game/rules/view';
import { seededRandom, type Random } from '../../../src/tiles/random';
import { anySetup, randomRound } from '../support/arbitrary';
import { position } from '../support/position';

function withHiddenTilesSwapped(round: Round, random: Random): Round {
  const hidden = random.shuffle([...round.hands.filter((_, seat) => seat !== round.turn).flat(), ...round.yard]);
  const hands = round.hands.map((hand, seat) => (seat === round.turn ? hand : hidden.splice(0, hand.length)));
  return { ...round, hands, yard: hidden, deal: { hands, yard: hidden } };
}

test.each(Object.entries({ easy, steady }))('%s moves legally, whatever is hidden from it', (_, bot) => {
  fc.assert(
    fc.property(anySetup, (table) => {
      const random = seededRandom(table.seed);
      const round = random.pick(randomRound(table).slice(0, -1));
      const move = bot(viewOf(round), seededRandom(1));
      expect(moveRefusal(round, move)).toBeUndefined();
      expect(bot(viewOf(withHiddenTilesSwapped(round, random)), seededRandom(1))).toEqual(move);
    }),
  );
});

test.each([
  [0, '4-5'],
  [25, '0-0'],
] as const)('with a penalty of %i, steady gets rid of %s', (blankPenalty, id) => {
  const round = position('6-6 6-0 6-2 6-3 6-4', '0-0 2-3 4-5 5-5 | 1-1', '', { blankPenalty });
  expect(steady(viewOf(round), seededRandom(1))).toMatchObject({ tile: { id } });
});

test('steady plays a drawn tile that it could keep', () => {
  const round = play(position('6-6 6-0 6-2 6-3 6-4', '5-5 | 1-1', '0-0'), { kind: 'draw', by: 0 });
  expect(steady(viewOf(round), seededRandom(1)).kind).toBe('play');
});
