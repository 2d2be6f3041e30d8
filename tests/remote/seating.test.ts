import { expect, test } from 'vitest';
import { nextCommand } from '../../scripts/hub/Device';
import { glanceAt, newsFor } from '../../src/remote/table/news';
import { MOST_KNOCKING, MOST_KNOCKS, MOST_SCREENS } from '../../src/remote/table/seating';
import { planOf } from './support/plan';
import { ANA, BEN, gameOfThree, HOST, Sitting, STRANGER, TV } from './support/Sitting';

const knock = (name = 'Ana') => ({ kind: 'knock', person: { name, supports: {} } }) as const;
const held = (sitting: Sitting, device: string) => sitting.news(device).inside!.seats.map((seat) => seat.held);
const handAt = (sitting: Sitting, seat: number) => sitting.round.hands[seat].map(({ id }) => id);

test('a guest learns nothing until the host lets them in, and the last seat to be filled starts the game', () => {
  const sitting = new Sitting(planOf('here remote easy remote'));
  sitting.send(ANA, knock());
  expect(sitting.news(ANA)).toMatchObject({ standing: 'outside', knocked: true });
  expect(sitting.news(ANA)).not.toHaveProperty('inside');
  expect(sitting.news(HOST).inside!.knocking).toEqual([{ guest: 1, name: 'Ana', away: false }]);
  expect(glanceAt(sitting.table, HOST)).toMatchObject({ state: 'lobby', knocking: 1 });
  expect(glanceAt(sitting.table, ANA)).toBeNull();

  expect(sitting.send(ANA, { kind: 'admit', guest: 1, seat: 1 })).toBe('notAllowed');
  for (const seat of [undefined, 2, 4]) expect(sitting.send(HOST, { kind: 'admit', guest: 1, seat })).toBe('illegal');
  sitting.send(HOST, { kind: 'admit', guest: 1, seat: 1 });
  expect(held(sitting, ANA)).toEqual(['other', 'mine', 'hen', 'nobody']);
  expect(sitting.makeDue()).toBe(false);
  sitting.send(HOST, { kind: 'lend', seat: 3 });
  sitting.makeDue();
  expect(sitting.view(ANA).hand).toEqual(handAt(sitting, 1));
});

test('an answer to a knock that was changed or withdrawn lets nobody in', () => {
  const sitting = new Sitting(planOf('here remote'));
  sitting.send(ANA, knock());
  sitting.send(ANA, knock('Fox'));
  expect(sitting.send(HOST, { kind: 'admit', guest: 1, seat: 1 })).toBe('stale');
  sitting.send(ANA, { kind: 'stop-knocking' });
  expect(sitting.send(HOST, { kind: 'admit', guest: 2, seat: 1 })).toBe('stale');
});

test('a guest who is turned away or removed is told so, and one who goes by choice is not', () => {
  const sitting = gameOfThree();
  sitting.send(STRANGER, knock());
  sitting.send(HOST, { kind: 'turn-away', guest: sitting.table.knocks });
  sitting.send(HOST, { kind: 'turn-away', guest: sitting.table.screens[0].number });
  sitting.send(ANA, knock('Second'));
  sitting.send(HOST, { kind: 'remove', seat: 1 });
  sitting.send(BEN, { kind: 'remove', seat: 2 });
  for (const device of [STRANGER, TV, ANA]) {
    expect(sitting.news(device)).toMatchObject({ standing: 'sentAway', knocked: false });
  }
  expect(sitting.news(BEN).standing).toBe('outside');
});

test('a seat that is given up is free again in the lobby, and goes to a hen in a game', () => {
  const lobby = new Sitting(planOf('here remote remote'));
  lobby.join(ANA, 1);
  lobby.send(ANA, { kind: 'leave' });
  expect(lobby.news(HOST).inside!.seats[1]).toMatchObject({ name: '', held: 'nobody', lent: false });

  const game = gameOfThree();
  game.send(ANA, { kind: 'leave' });
  expect(game.news(HOST).inside!.seats[1]).toMatchObject({ name: 'Ana', held: 'nobody', lent: true });
  expect(game.send(HOST, { kind: 'give-back', seat: 1 })).toBe('illegal');
  game.join(STRANGER, 1);
  expect(game.news(STRANGER).inside!.seats[1]).toMatchObject({ held: 'mine', lent: false });
});

test('a late guest can take over from a hen, but not from the fox', () => {
  const sitting = new Sitting(planOf('here easy fox'));
  sitting.makeDue();
  expect(sitting.join(ANA, 2)).toBe('illegal');
  sitting.join(ANA, 1);
  sitting.playUntil(() => sitting.round.turn === 1);
  expect(held(sitting, ANA)).toEqual(['other', 'mine', 'hen']);
  expect(sitting.view(ANA)).toMatchObject({ toMove: true, hand: handAt(sitting, 1) });
});

test('a hen plays a lent seat until it is given back, and its owner still sees the hand', () => {
  const sitting = gameOfThree();
  sitting.playUntil(() => sitting.round.turn === 1);
  expect(sitting.send(BEN, { kind: 'lend', seat: 1 })).toBe('notYourSeat');
  sitting.send(HOST, { kind: 'lend', seat: 1 });
  expect(sitting.view(ANA)).toMatchObject({ toMove: false, hand: handAt(sitting, 1) });
  expect(sitting.view(HOST).openHands).toEqual([null, null, null]);
  expect(sitting.move(ANA, { kind: 'draw', by: 1 })).toBe('notYourSeat');
  expect(sitting.makeDue()).toBe(true);
  sitting.send(ANA, { kind: 'give-back', seat: 1 });
  sitting.playUntil(() => sitting.round.turn === 1);
  expect(sitting.view(ANA).toMove).toBe(true);
});

test("the host cannot open another's hand, in the plan or later", () => {
  const plan = planOf('here remote easy');
  for (const seat of plan.seats.slice(1)) seat.supports = { hand: 'open' };
  const sitting = new Sitting(plan);
  sitting.send(HOST, { kind: 'lend', seat: 1 });
  sitting.makeDue();
  expect(sitting.view(HOST).openHands).toEqual([null, null, null]);
  sitting.join(ANA, 1);
  expect(sitting.send(HOST, { kind: 'supports', seat: 1, supports: { hand: 'open' } })).toBe('notYourSeat');
  expect(sitting.send(HOST, { kind: 'supports', seat: 2, supports: { hand: 'open' } })).toBe('illegal');
});

test("a host who takes a guest's seat cannot do it unseen, or put it back unasked", () => {
  const sitting = gameOfThree();
  const anasKnock = 1;
  sitting.join(HOST, 1);
  expect(sitting.news(ANA).standing).toBe('sentAway');
  expect(sitting.send(HOST, { kind: 'admit', guest: anasKnock, seat: 1 })).toBe('stale');
});

test('a seat that is moved keeps its hand, and the old device can neither see nor play it', () => {
  const sitting = gameOfThree();
  sitting.playUntil(() => sitting.round.turn === 1);
  const before = sitting.view(ANA);
  sitting.join(STRANGER, 1);
  expect(sitting.view(STRANGER)).toEqual(before);
  expect(sitting.news(ANA)).not.toHaveProperty('inside');
  expect(sitting.move(ANA, { kind: 'draw', by: 1 })).toBe('notAllowed');
});

test('a host who has given up her seat is still the host, and deals when only hens are left', () => {
  const sitting = new Sitting(planOf('here fox'));
  sitting.makeDue();
  expect(sitting.send(HOST, { kind: 'leave' })).toBe('notAllowed');
  sitting.send(HOST, { kind: 'remove', seat: 0 });
  expect(sitting.view(HOST).hand).toEqual([]);
  sitting.playUntil(() => sitting.round.ending);
  expect(glanceAt(sitting.table, HOST)!.state).toBe('yourTurn');
  expect(sitting.send(HOST, { kind: 'next-round', at: sitting.news(HOST).inside!.play!.at })).toBeUndefined();
});

test("the others see who is away, and only a seat's own device is told its supports", () => {
  const { table } = gameOfThree();
  const { hostAway, inside } = newsFor(table, { device: ANA, hasRounds: false }, new Set([ANA, BEN]));
  expect(hostAway).toBe(true);
  expect(inside!.seats.map(({ away, supports }) => [away, supports])).toEqual([
    [true, undefined],
    [false, {}],
    [false, undefined],
  ]);
  expect(inside!.screens).toEqual([]);
});

test('only the host closes a table, and nothing is left of it', () => {
  const sitting = gameOfThree();
  expect(sitting.send(ANA, { kind: 'close' })).toBe('notAllowed');
  sitting.send(HOST, { kind: 'close' });
  expect(sitting.news(HOST).standing).toBe('closed');
  expect(JSON.stringify(sitting.table)).not.toMatch(/Ana|Hortensia/);
  expect(glanceAt(sitting.table, HOST)).toBeNull();
  expect(sitting.send(STRANGER, knock())).toBe('closed');
  expect(sitting.makeDue()).toBe(false);
});

test('a table has room for only so many knocks and screens', () => {
  const lobby = () => new Sitting(planOf('here remote'));
  const fitting = (attempt: (sitting: Sitting, number: number) => unknown, sitting = lobby()) =>
    Array.from({ length: MOST_KNOCKS + 1 }, (_, number) => attempt(sitting, number)).indexOf('full');
  expect(fitting((sitting, number) => sitting.send(`d${number}`, knock()))).toBe(MOST_KNOCKING);
  expect(fitting((sitting) => sitting.send(ANA, knock()))).toBe(MOST_KNOCKS);
  expect(fitting((sitting, number) => sitting.join(`d${number}`))).toBe(MOST_SCREENS);
});

test('a move that was made before a take-back is stale, even once as many moves have been made again', () => {
  const sitting = gameOfThree();
  sitting.playUntil(() => sitting.table.match!.takeBackTo === sitting.round.moves.length - 1);
  const { turn, moves } = sitting.round;
  const [next, last] = [turn, moves.at(-1)!.by].map((seat) => [HOST, ANA, BEN][seat]);
  const heldUp = nextCommand(sitting.news(next))!;
  expect(sitting.move(last, { kind: 'take-back' })).toBeUndefined();
  sitting.step();
  expect(sitting.round.moves).toHaveLength(moves.length);
  expect(sitting.send(next, heldUp)).toBe('stale');
});
