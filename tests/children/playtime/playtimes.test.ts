import * as v from 'valibot';
import { expect, test } from 'vitest';
import { editOf, nextPlaytime } from '../../../src/children/playtime/playtimes';
import { standingOf } from '../../../src/path/standing';
import { triesOf } from '../../../src/path/tries';
import { PlayerSchema } from '../../../src/storage/records/player';
import { FELT, sitDown, STARTED } from '../../session/byHand';

const PLAYER = v.parse(PlayerSchema, { id: 'first', updatedAt: 0, minutes: 2 });

/** Plays until there are this many items or the playtime is over, and gives all that was saved. */
function saved(items: number) {
  const play = sitDown([]);
  play.session = nextPlaytime(PLAYER, [], { visit: 'one', seed: 1, startedAt: STARTED });
  const [edits, { send }] = [[], play];
  play.send = (event) => {
    const before = play.session;
    send(event);
    edits.push(...[editOf(before, play.session) ?? []].flat());
  };
  play.send({ kind: 'fit', limits: FELT, aids: {}, input: 'touch' });
  for (play.onward(); play.items().length < items && !play.run().finished; play.onward()) play.right();
  return { edits, playtime: { record: edits.at(-1)?.after, items: play.items() } };
}

const goesOnWith = (playtime, startedAt = STARTED, player = PLAYER) =>
  nextPlaytime(player, [playtime], { visit: 'two', seed: 2, startedAt }).seats[0];

test('a playtime is stored whole with its first item, and not before', () => {
  expect(saved(0).edits).toEqual([]);
  const { edits } = saved(3);
  expect(edits.map(({ before }) => before === undefined)).toEqual(edits.map((_, at) => at === 0));
});

test('one that was left is carried on the same day, with its items counted once', () => {
  const { playtime } = saved(3);
  const seat = goesOnWith(playtime);
  expect([seat.record.id, seat.items.length, seat.standing.recent.length]).toEqual(['one', 3, 0]);
});

test('a new one begins on another day, at another length, and after bedtime', () => {
  const [left, ended] = [saved(3).playtime, saved(99).playtime];
  expect(ended.record.endedAt).toBeDefined();
  for (const seat of [
    goesOnWith(left, STARTED.replace('03-02', '03-03')),
    goesOnWith(left, STARTED, { ...PLAYER, minutes: 5 }),
    goesOnWith(ended),
  ]) {
    expect([seat.record.id, seat.items.length]).toEqual(['two', 0]);
    expect(seat.standing.recent.length).toBeGreaterThan(0);
  }
});

test('a move by a grown-up since it began starts a new one, which stands where the grown-up’s page says', () => {
  const { playtime } = saved(3);
  const at = (minutes: number) => new Date(Date.parse(STARTED) + minutes * 60_000).toISOString();
  const movedAt = (time: string) => ({ ...PLAYER, placed: { numerals: { milestone: 'numeral-9', time } } });
  const later = STARTED.replace(/T\d\d/, 'T20');
  const seat = goesOnWith(playtime, later, movedAt(at(30)));
  expect(seat.record.id).toBe('two');
  expect(seat.standing).toEqual(standingOf(movedAt(at(30)), triesOf(playtime.items)));
  expect(goesOnWith(playtime, later, movedAt(at(-30))).record.id).toBe('one');
});
