import { expect, test } from 'vitest';
import type { ChooseTurn } from '../../../src/activities/contract';
import { LEVELS, type SpyDials } from '../../../src/activities/i-spy/levels';
import { iSpy } from '../../../src/activities/i-spy/rules';
import { seatsOf, tilesOf, type SpyState } from '../../../src/activities/i-spy/state';
import { seededRandom } from '../../../src/tiles/random';
import { textOf } from '../../words/translators';
import { LIMITS } from '../limits';
import { wander } from '../wandering';

const limits = LIMITS.landscape;
type Mode = SpyDials['together'];

/** `earlier` is written as `0+ 1-`: seat 0 was right, and then seat 1 was not. */
function dealAfter(together: Mode, levels: number[], earlier: string, { common = 5, goal = 3 } = {}): SpyState {
  const dialsAt = (level: number): SpyDials => ({ ...LEVELS[level - 1]!, together, goal });
  return iSpy.start(dialsAt(common), seededRandom(7), {
    limits,
    seats: levels.map((level, seat) => ({ name: ['Ana', 'Bo', 'Cy', 'Di'][seat]!, dials: dialsAt(level) })),
    earlier: (earlier.match(/\S+/g) ?? []).map(([seat, mark]) => ({ seat: Number(seat), right: mark === '+' })),
  });
}

function afterWaits(state: SpyState): SpyState {
  return iSpy.turn(state).kind === 'wait' ? afterWaits(iSpy.step(state, { kind: 'elapse' }, limits).state) : state;
}

const question = (state: SpyState) => iSpy.turn(afterWaits(state)) as ChooseTurn;
const scores = (state: SpyState): number[] => seatsOf(state).map((seat) => tilesOf(state, seat).length);

test.each([
  ['turns', 2, '0+ 1+ 0+', [2, 1], 1],
  ['turns', 2, '0+ 1+ 0+ 1-', [2, 1], 0],
  ['turns', 3, '1+', [0, 1, 0], 2],
  ['race', 2, '0+ 1- 1+ 0+', [2, 1], undefined],
  ['caller', 2, '0+ 1+ 0+', [2, 1], 0],
  ['caller', 3, '0+ 2- 1+', [1, 1, 0], 1],
  ['caller', 3, '0+ 2-', [1, 0, 0], 0],
] as const)('%s for %i after %s stands at %j, with seat %s to act', (mode, people, earlier, standing, seat) => {
  const state = dealAfter(mode, Array(people).fill(5), earlier);
  expect([scores(state), question(state).seat]).toEqual([standing, seat]);
});

test.each([
  ['turns', [9, 2], 5, false],
  ['caller', [9, 2], 5, false],
  ['race', [9, 9], 3, true],
  ['caller', [9, 9, 9], 3, true],
] as const)('the next clue of %s at levels %j has %i tiles, and is shared: %s', (mode, levels, tiles, shared) => {
  const { shown, played } = question(dealAfter(mode, [...levels], '0+ 1+ 0+', { common: 1 }));
  expect([shown.length, played]).toMatchObject([tiles, { dials: { tiles }, shared }]);
  expect(iSpy.sharing!.sharesQuestion({ ...LEVELS[0]!, together: mode }, levels.length)).toBe(shared);
});

test.each([
  ['race', '0+ 0+ 0+', 3, 'Ana wins!'],
  ['turns', '0+ 1- 0+ 1+ 0+', 3, 'Ana wins!'],
  ['turns', '0+ 1+ 0+ 1+ 0+ 1+', 3, 'Everyone wins!'],
  ['turns', '0+ 1+ 0+ 1+ 0+', 3, undefined],
  ['race', '0+ 1+ 0+', 1, 'Ana wins!'],
] as const)('%s after %s with a goal of %i is over at once with: %s', (mode, earlier, goal, result) => {
  const turn = iSpy.turn(dealAfter(mode, [5, 5], earlier, { goal }));
  expect(turn.kind === 'done' && turn.endsRun ? textOf(turn.prompt, 'en') : undefined).toBe(result);
});

test('the rules of a race are told only before its first item', () => {
  expect(['', '1-'].map((earlier) => dealAfter('race', [5, 5], earlier).stage)).toEqual(['rules', 'claim']);
});

test('one person alone starts each board with an empty tray', () => {
  expect(scores(dealAfter('alone', [5], '0+ 0+'))).toEqual([0]);
});

test('calling a tile is unscored, and looking for it is not', () => {
  const calling = dealAfter('caller', [5, 5], '');
  const looking = iSpy.step(calling, { kind: 'choose', id: question(calling).choices[0]! }, limits).state;
  expect([calling, looking].map(question).map(({ seat, unscored }) => [seat, unscored])).toEqual([
    [1, true],
    [0, undefined],
  ]);
});

test.each(['turns', 'race', 'caller'] as const)(
  'a new board after any item of %s stands where play did',
  async (mode) => {
    for (let seed = 0; seed < 30; seed++) {
      const people = 2 + (seed % 3);
      const { steps } = await wander(iSpy, { ...LEVELS[4]!, together: mode }, seed, 400, people);
      let earlier = '';
      for (const { state, reply } of steps.filter((step) => step.reply.ended)) {
        earlier += ` ${iSpy.turn(state).seat}${reply.ended[0].result === 'right' ? '+' : '-'}`;
        const standing = (from: SpyState) => {
          const next = afterWaits(from);
          return [scores(next), next.stage === 'over' ? 'over' : next.round];
        };
        expect(standing(dealAfter(mode, Array(people).fill(5), earlier)), earlier).toEqual(standing(reply.state));
      }
      expect(earlier).not.toBe('');
    }
  },
);
