import fc from 'fast-check';
import { expect, test } from 'vitest';
import en from '../../../src/assets/locales/en/coach.json';
import { advise, type Advice } from '../../../src/game/coach/advise';
import { moveRefusal } from '../../../src/game/rules/refusal';
import { play, type Play, type Round } from '../../../src/game/rules/round';
import { legalMoves, viewOf } from '../../../src/game/rules/view';
import type { Tile } from '../../../src/tiles/tile';
import { textOf } from '../../words/translators';
import { anySetup, randomRound } from '../support/arbitrary';
import { position } from '../support/position';

/** Each claim, judged from the engine's own positions before and after the move. */
function claims(round: Round, { move, reason }: Advice): Record<string, () => boolean> {
  const after = play(round, move);
  const kept = after.hands[move.by]!;
  const { tile, place } = move as Play;
  const fitting = new Set(legalMoves(round).flatMap((legal) => (legal.kind === 'play' ? [legal.tile] : [])));
  const named = (gap: string) => (reason.values![gap] as { number?: number }).number ?? 0;
  const keptWith = (number: number) => kept.filter(({ low, high }) => low === number || high === number).length;
  const opens = (number: number) =>
    after.table.places.filter((free) => free.on === tile && free.number === number).length;
  const tops = (others: Iterable<Tile>) =>
    round.rules.scoring === 'pips' &&
    [...others].every((other) => other === tile || other.low + other.high < tile.low + tile.high);
  return {
    opening: () => round.moves.length === 0 && tile.low === tile.high,
    last: () => after.ending === 'out',
    yolk: () => tile.id === '0-0' && round.rules.scoring === 'pips' && round.rules.blankPenalty >= 25,
    toes: () => opens(named('number')) === 3 && keptWith(named('number')) === named('many'),
    biggest: () => tops(kept),
    biggestThatFits: () => tops(fitting),
    double: () => tile.low === tile.high,
    follow: () => opens(named('number')) > 0 && keptWith(named('number')) > 0,
    only: () => fitting.size === 1,
    matches: () => place!.number === named('number'),
    draw: () => move.kind === 'draw' && fitting.size === 0 && round.yard.length > 0,
    passDrawn: () => move.kind === 'pass' && fitting.size === 0 && round.drawn !== undefined,
    passEmpty: () => move.kind === 'pass' && fitting.size === 0 && round.yard.length === 0,
    skip: () => round.skipping.includes(move.by),
  };
}

test('every move is legal and every reason is true, under any house rules', () => {
  const given = new Set<string>();
  fc.assert(
    fc.property(anySetup, (table) => {
      for (const round of randomRound(table).slice(0, -1)) {
        const advice = advise(viewOf(round));
        const key = advice.reason.key.replace('coach.say.', '');
        given.add(key);
        expect(moveRefusal(round, advice.move)).toBeUndefined();
        expect(claims(round, advice)[key]!(), key).toBe(true);
      }
    }),
    { numRuns: 300 },
  );
  expect(given).toEqual(new Set(Object.keys(en.say).filter((key) => !key.endsWith('_plain'))));
});

const TABLE = '6-6 6-1 6-2 6-3 6-5';

test.each([
  ['5-5 5-0 5-4 0-4', {}, '5-5', 'You have two more fives for the toes.', 'Tienes dos cincos más para los dedos.'],
  ['1-0 3-4 0-4', {}, '3-4', 'It gets rid of your biggest tile.', 'Así te quitas tu ficha más grande.'],
  [
    '3-4 1-0 0-6',
    { scoring: 'tiles' },
    '0-1',
    'It ends in blank, and you have another tile to match.',
    'Termina en blanca, y tienes otra ficha que encaja ahí.',
  ],
] as const)('with %s it suggests a tile and says why', (hand, rules, tile, english, spanish) => {
  const { move, reason } = advise(viewOf(position(TABLE, `${hand} | 4-4`, '', rules)));
  expect([(move as Play).tile.id, textOf(reason), textOf(reason, 'es')]).toEqual([tile, english, spanish]);
});
