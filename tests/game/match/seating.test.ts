import * as v from 'valibot';
import { expect, test } from 'vitest';
import { leavesOut, seatOf, withPlayers, withSeatChanged, withSitter } from '../../../src/game/match/seating';
import { FIRST_SETUP, matchFrom, withRemoteSeat, withSeat, type SeatSetup } from '../../../src/game/match/setup';
import { PlayerSchema } from '../../../src/storage/records/player';

const player = (name: string, hen: number, supports?: object) =>
  v.parse(PlayerSchema, { id: name.toLowerCase(), updatedAt: 0, name, hen, supports });
const [MIA, LEO] = [player('Mia', 1, { autoDraw: true }), player('Leo', 11)];
const HEN = FIRST_SETUP.seats[1]!;
const seated = (seats: SeatSetup[], current = MIA, players = [MIA, LEO]) =>
  withPlayers({ ...FIRST_SETUP, seats }, players, current).seats;

test('the player whose turn it is sits in the first game, and a hen of the same color makes way', () => {
  expect(seated(FIRST_SETUP.seats)).toEqual([
    { name: 'Mia', hen: 'blue', supports: { autoDraw: true, player: 'mia' } },
    { ...HEN, hen: 'yellow' },
  ]);
});

test('the next player takes the only person’s seat, without the last one’s supports', () => {
  expect(seated(seated(FIRST_SETUP.seats), LEO)[0]).toEqual({ name: 'Leo', hen: 'black', supports: { player: 'leo' } });
});

test('nobody loses a seat that they were given by name, as a guest, or beside another person', () => {
  const [empty] = withSeat([]) as [SeatSetup];
  for (const seats of [
    [{ ...empty, name: 'Gran' }, HEN],
    [{ ...empty, guest: true }, HEN],
    [seatOf(LEO), { ...empty, name: 'Gran' }],
  ])
    expect(seated(seats)).toEqual(seats);
});

test('a seat follows its player’s name, and keeps nothing of a deleted player', () => {
  const seats = seated([seatOf(MIA), seatOf(LEO)], MIA, [{ ...MIA, name: 'Amelia' }]);
  expect(seats.map(({ name, supports }) => [name, supports.player])).toEqual([
    ['Amelia', 'mia'],
    ['', undefined],
  ]);
});

test('a player has one seat, and nobody takes their chicken', () => {
  const seats = [seatOf(MIA), seatOf(LEO), { ...HEN, hen: 'red' as const }];
  expect(withSeatChanged(seats, seats[0]!, seatOf(LEO))).toEqual([seats[1], seats[0], seats[2]]);
  expect(withSeatChanged(seats, seats[2]!, { ...HEN, hen: 'black' })).toEqual(seats);
});

test('a game leaves a player out only if it seats another', () => {
  const deal = (seats: SeatSetup[]) => matchFrom({ ...FIRST_SETUP, seats }, 1, () => 'Dot');
  const [mias, anyones] = [deal(seated(FIRST_SETUP.seats)), deal(FIRST_SETUP.seats)];
  expect([leavesOut(mias, 'mia'), leavesOut(mias, 'leo'), leavesOut(anyones, 'leo')]).toEqual([false, true, false]);
});

test('a seat on another device goes to no player, and does not count as a second person here', () => {
  const [remote] = withRemoteSeat([]) as [SeatSetup];
  expect(seated([remote, HEN])).toEqual([remote, HEN]);
  expect(seated([remote, seatOf(MIA)], LEO)).toEqual([remote, seatOf(LEO)]);
});

test('a seat is here, on another device or a hen’s, and never two of those', () => {
  const gran: SeatSetup = { name: 'Gran', hen: 'red', supports: { autoDraw: true } };
  const remote = withSitter(gran, 'remote');
  expect(withSitter(remote, 'here')).toStrictEqual(gran);
  expect(withSitter(remote, 'clever')).toStrictEqual({ ...gran, bot: 'clever' });
  expect(withSitter(withSitter(gran, 'easy'), 'remote')).toStrictEqual({ ...gran, remote: true });
  expect(withSitter(seatOf(MIA), 'remote')).toStrictEqual({ name: '', hen: 'blue', supports: {}, remote: true });
});
