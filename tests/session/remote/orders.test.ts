import { expect, test } from 'vitest';
import { legalMoves } from '../../../src/game/rules/view';
import { stripAwaiting } from '../../../src/session/remote/awaiting';
import { commandFor } from '../../../src/session/remote/commands';
import type { Command } from '../../../src/session/remote/messages';
import { gameStep, stepOf } from '../byHand';
import { twoScreens } from './twoScreens';

const COUNTING = stepOf('counting', { level: 3 });
const VERBAL = { kind: 'cue', cue: 'verbal' } as const;
const POINT = { kind: 'point', spot: { thing: 1, x: 0.5, y: 0.5 } } as const;
const live = (more: object) => ({ live: { now: 0, held: false, aside: false, frame: 0, ...more } });

function counting() {
  const both = twoScreens([COUNTING, COUNTING]);
  both.there.open();
  return both;
}

test('a cue lands on the item that she saw, however many have followed it', () => {
  const { there, order, obey } = counting();
  order(VERBAL);
  for (let item = 0; item < 3; item++) there.right();
  obey();
  obey();
  expect(there.items().map(({ cues }) => cues.verbal)).toEqual([1, 0, 0]);
  expect(there.outcomes()).toEqual(['cued', 'independent', 'independent']);
});

test('a cue and "Don\'t count" find their item in a step that has since closed', () => {
  const { there, order, obey } = counting();
  there.right();
  order(VERBAL);
  order({ kind: 'count', counted: false });
  there.send({ kind: 'close' });
  there.open(1).right();
  obey();
  expect(there.items().map(({ step, cues, counted }) => [step, cues.verbal, counted])).toEqual([
    [0, 1, false],
    [1, 0, true],
  ]);
});

test('a cue and "Don\'t count" are in her record though the client never hears them, and once if it does', () => {
  const { here, there, order, obey, file, look } = counting();
  const recorded = () => here.items().map(({ cues, counted }) => [cues.verbal, counted]);
  there.right();
  file();
  order(VERBAL);
  order({ kind: 'count', counted: false });
  expect(recorded()).toEqual([[1, false]]);
  // This report was made before the orders came, and has the item again.
  there.right();
  file();
  expect(recorded()).toEqual([
    [1, false],
    [0, true],
  ]);
  const second = look().mark;
  there.right();
  order(VERBAL, second);
  obey();
  file();
  expect(recorded()).toEqual([
    [1, false],
    [1, true],
    [0, true],
  ]);
  expect(here.items()).toEqual(there.items());
});

test('a cue on an item that has yet to reach her is added when it does, and her strip counts it once', () => {
  const { here, there, order, file, look, directed } = counting();
  const shown = () => stripAwaiting(here.session, look(), directed().orders, false)?.cues.verbal;
  order(VERBAL);
  expect([here.items(), shown()]).toEqual([[], 1]);
  there.right();
  file();
  expect([here.outcomes(), shown()]).toEqual([['cued'], 1]);
});

test('"Don\'t count" shows at once, and a second tap undoes it, whether or not the client has heard the first', () => {
  const { here, there, look, order, obey, file, directed } = counting();
  there.right();
  file();
  const shown = () => stripAwaiting(here.session, look(), directed().orders, false)?.leftOut;
  const tap = () => order(commandFor(here.session, { kind: 'dont-count', seat: 0 }, shown())!);
  tap();
  expect([shown(), here.outcomes()]).toEqual([true, ['not counted']]);
  tap();
  expect([shown(), here.outcomes()]).toEqual([false, ['independent']]);
  tap();
  obey();
  file();
  expect([shown(), there.outcomes()]).toEqual([true, ['not counted']]);
  tap();
  obey();
  file();
  expect([shown(), here.outcomes(), there.outcomes()]).toEqual([false, ['independent'], ['independent']]);
});

test.each<Command>([
  { kind: 'skip' },
  { kind: 'easier' },
  { kind: 'harder' },
  { kind: 'grade', grade: { level: 6 } },
  POINT,
])('$kind that an outage held up does nothing to a later item, and she is told', (command) => {
  const { there, order, obey, file, directed } = counting();
  order(command);
  there.right();
  there.right();
  there.onward();
  const before = there.session;
  obey();
  file();
  expect(there.session).toBe(before);
  expect(directed()).toMatchObject({ late: 1, orders: [] });
});

test('a change of level that crosses an answer on its way still holds, but a Skip does not', () => {
  const { there, order, obey } = counting();
  order({ kind: 'skip' });
  order({ kind: 'harder' });
  there.right();
  there.onward();
  obey();
  expect(there.run().board.grade.level).toBe(4);
  expect(there.outcomes()).toEqual(['independent']);
});

test('ending or opening a step does nothing once the client has opened another', () => {
  const { there, order, obey, followed } = counting();
  order({ kind: 'close' });
  order({ kind: 'open', at: 0 });
  there.send({ kind: 'close' });
  there.open(1);
  obey();
  expect([there.session.step?.at, followed().late]).toEqual([1, 2]);
});

test('the pointer is one visual cue while it shows, and none if it could not be shown', () => {
  const { there, order, obey, direction, look } = counting();
  const pointAfter = (ms: number, shows: boolean) => {
    there.now += ms;
    order(POINT);
    obey(direction(), () => shows);
    return look().step?.strip.cues.visual;
  };
  expect([pointAfter(0, false), pointAfter(0, true), pointAfter(1000, true), pointAfter(5000, true)]).toEqual([
    0, 1, 1, 2,
  ]);
});

test('in the game she is shown the tiles that fit, and a late cue lands on the turn that she saw', () => {
  const { there, look, order, obey } = twoScreens([gameStep()]);
  const toTurn = () => {
    while (there.round().turn !== 0) there.move();
  };
  there.open();
  toTurn();
  const fitting = legalMoves(there.round()).flatMap((move) => (move.kind === 'play' ? move.tile.id : []));
  expect(new Set(look().step?.answers)).toEqual(new Set(fitting));
  order(VERBAL);
  while (there.items().length < 3) there.move();
  obey();
  expect(there.items().map(({ cues }) => cues.verbal)).toEqual([1, 0, 0]);
});

test("her dialog stops the client's clock, and her own step puts the client's aside", () => {
  const { there, obey, direction, followed } = counting();
  obey(direction(live({ held: true })));
  there.now += 60_000;
  obey(direction(live({})));
  there.right();
  expect(there.items()[0].responses[0].ms).toBe(1000);
  obey(direction(live({ aside: true })));
  expect([there.session.step, followed().aside]).toEqual([undefined, true]);
});

test('a step that she adds reaches the client before the order that opens it', () => {
  const { here, there, order, obey } = twoScreens([COUNTING]);
  const added = { kind: 'add', step: stepOf('sorting') } as const;
  order(commandFor(here.session, added)!);
  here.send({ ...added, unopened: true });
  obey();
  expect([here.session.step, there.session.step?.at]).toEqual([undefined, 1]);
});

const PHYSICAL = { kind: 'cue', cue: 'physical' } as const;
const HARDER = { kind: 'harder' } as const;

test.each([
  ['before', [PHYSICAL, PHYSICAL, HARDER]],
  ['around', [PHYSICAL, HARDER, PHYSICAL]],
  ['after', [HARDER, PHYSICAL, PHYSICAL]],
])('cues %s a change of level, all held up, are recorded as on one screen', (_, taps) => {
  for (const step of [COUNTING, stepOf('long-line', { level: 5 })]) {
    const [apart, alone] = [twoScreens([step]), twoScreens([step]).there];
    apart.there.open();
    alone.open();
    for (const tap of taps) {
      apart.order(tap);
      alone.send(tap.kind === 'cue' ? { ...tap, seat: 0 } : { kind: 'run', event: tap });
    }
    apart.there.now += 60_000;
    apart.obey();
    apart.file();
    const [filed, expected] = [apart.here, alone].map((one) => one.items().map(({ level, cues }) => [level, cues]));
    expect(filed).toEqual(expected);
    expect(filed).toMatchObject([[expect.any(Number), { physical: 2 }]]);
    expect(apart.directed().late).toBe(0);
  }
});

test('her strip counts a cue at once and only once, and takes one change of level at a time', () => {
  const { here, look, order, obey, file, directed } = counting();
  const shown = (sight = look(), isAway = false) => {
    const strip = stripAwaiting(here.session, sight, directed().orders, isAway);
    return [strip?.cues.physical, strip?.levelHeld];
  };
  const stale = look();
  expect(shown(stale, true)).toEqual([0, 'away']);
  for (const tap of [PHYSICAL, PHYSICAL, HARDER]) order(tap);
  expect(shown()).toEqual([2, 'changing']);
  obey();
  expect(shown()).toEqual([2, 'changing']);
  file();
  expect(shown(stale)).toEqual([2, undefined]);
  expect(shown()).toEqual([2, undefined]);
});
