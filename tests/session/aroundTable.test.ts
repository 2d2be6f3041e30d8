import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemsIfStopped } from '../../src/activities/run/advance';
import { seatUp } from '../../src/activities/run/aroundTable';
import type { RunEvent, Score, TileRun } from '../../src/activities/run/run';
import { callOf } from '../../src/activities/run/withTiles';
import { outcomeOf, type Item } from '../../src/storage/item';
import { A, B, sitDown, STARTED, stepOf } from './byHand';

const C = 2;

function atTable(activity: string, clients = 3, amount = 2) {
  const play = sitDown([stepOf(activity, { medium: 'tiles', level: 3, length: { unit: 'items', amount } })], clients);
  const table = Object.assign(play, {
    tiles: () => play.session.step!.run as TileRun,
    score: (seat: number, score: Score = 'right') => play.act({ kind: 'score', score, seat }),
    begin() {
      play.open().act({ kind: 'ready' });
      return table;
    },
  });
  return table.begin();
}

test('going round the table takes one tap a call, and the length is for each client, across a reload', () => {
  const play = atTable('i-spy', 6);
  const round = (): void => [0, 1, 2, 3, 4, 5].forEach(() => play.score(seatUp(play.tiles())!));
  round();
  expect(play.tiles().board).toBe(6);
  play.reload();
  play.begin();
  expect(play.tiles().finished).toBe(false);
  round();
  expect(play.tiles().finished).toBe(true);
  for (const { number, items } of play.session.seats) {
    expect(items).toMatchObject(Array(2).fill({ seat: number, medium: 'tiles', level: 3, result: 'right' }));
    expect(JSON.stringify(items)).not.toContain('Client');
  }
});

test('a call for everyone waits for all, scores each once, and is no miss for one who is passed over', () => {
  const play = atTable('i-spy', 3, 5);
  play.act({ kind: 'together', on: true });
  play.cue('verbal', B);
  for (const seat of [A, A, B]) play.score(seat);
  expect(play.tiles().board).toBe(0);
  play.score(C, 'missed');
  play.score(A, 'cued');
  play.act({ kind: 'next' });
  expect([A, B, C].map(play.outcomes)).toEqual([['independent', 'cued'], ['cued'], ['missed']]);
  expect(new Set([A, B, C].map((seat) => play.items(seat)[0]!.asked)).size).toBe(1);
});

test('Undo goes back to the call, and its cue waits for the new score', () => {
  const play = atTable('i-spy');
  const { asked } = callOf(play.tiles())!;
  play.cue('verbal', A);
  play.score(A, 'missed');
  play.act({ kind: 'take-back' });
  play.score(A);
  expect(play.outcomes(A)).toEqual(['not counted', 'cued']);
  expect(play.items(A)[1]).toMatchObject({ asked, cues: { verbal: 1 } });
});

test('a search stays with the client who began it, and only they have its unfound tiles', () => {
  const play = atTable('number-finding', 2, 20);
  while (callOf(play.tiles())!.items! < 2) play.act({ kind: 'next' });
  const { items } = callOf(play.tiles())!;
  play.score(B);
  play.act({ kind: 'take-back' });
  play.score(A);
  play.score(B);
  play.send({ kind: 'end' });
  expect(play.outcomes(A)).toEqual(['independent', ...Array(items! - 1).fill('missed')]);
  expect(new Set(play.outcomes(B))).toEqual(new Set(['not counted']));
});

test('each client’s trial has its own count, drops, hand and clock', () => {
  const play = atTable('stacking');
  play.act({ kind: 'hand', hand: 'left', seat: A });
  play.act({ kind: 'count', what: 'value', by: 1, seat: C });
  play.act({ kind: 'start-clocks' });
  play.act({ kind: 'count', what: 'value', by: 1, seat: A });
  play.act({ kind: 'time-trial', seat: A });
  play.act({ kind: 'count', what: 'drops', by: 1, seat: B });
  for (const seat of [A, B, C, C]) play.act({ kind: 'save-trial', seat });
  const trials = [A, B, C].flatMap(play.items).map((item) => [item.value, item.values!.drops, item.durationMs]);
  expect(trials).toEqual([
    [1, 0, 2000],
    [0, 1, 5000],
    [1, 0, 0],
  ]);
  expect([A, B].map((seat) => play.seat(seat).record.hand)).toEqual(['left', undefined]);
  play.reload();
  expect(play.begin().tiles().places![A]!.hand).toBe('left');
});

test('whatever is tapped, the records hold just what stopping would leave', () => {
  const seat = fc.integer({ min: 0, max: 2 });
  const event = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({ kind: fc.constant('score'), score: fc.constantFrom('right', 'missed'), seat }),
    },
    fc.record({ kind: fc.constant('cue'), cue: fc.constant('verbal'), seat }),
    fc.record({ kind: fc.constant('count'), what: fc.constant('value'), by: fc.constantFrom(1, -1), seat }),
    fc.record({ kind: fc.constantFrom('save-trial', 'time-trial', 'dont-count'), seat }),
    fc.record({ kind: fc.constant('together'), on: fc.boolean() }),
    {
      weight: 4,
      arbitrary: fc.record({ kind: fc.constantFrom('take-back', 'next', 'harder', 'ready', 'start-clocks') }),
    },
  );
  const gist = (items: readonly Item[]): string[] =>
    items.map((item) => `${item.id} ${outcomeOf(item)} ${item.value} ${item.cues.verbal}`).sort();
  fc.assert(
    fc.property(
      fc.constantFrom('i-spy', 'number-finding', 'sorting', 'long-line', 'toppling'),
      fc.array(event, { minLength: 15, maxLength: 40 }),
      (activity, events) => {
        const play = atTable(activity, 3, 4);
        for (const one of events) {
          play.act(one as RunEvent);
          const left = itemsIfStopped(play.tiles(), { ms: play.session.step!.ms, time: STARTED, input: 'touch' });
          expect(gist([A, B, C].flatMap(play.items))).toEqual(gist(left));
        }
      },
    ),
    { numRuns: 100 },
  );
});
