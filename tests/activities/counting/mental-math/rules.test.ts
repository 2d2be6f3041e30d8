import { expect, test } from 'vitest';
import { layoutFor } from '../../../../src/activities/counting/mental-math/layout';
import { mentalMath } from '../../../../src/activities/counting/mental-math/rules';
import type { MathState } from '../../../../src/activities/counting/mental-math/state';
import { advance } from '../../../../src/activities/run/advance';
import { cuesOf } from '../../../../src/activities/run/cues';
import { startRun } from '../../../../src/activities/run/deal';
import { turnOf, type RunEvent } from '../../../../src/activities/run/run';
import { dealProblems } from '../../../../src/print/dealProblems';
import { outcomeOf } from '../../../../src/storage/item';
import { textOf } from '../../../words/translators';
import { LIMITS } from '../../limits';
import { boardOf, seeds } from '../../play';
import { solve } from './judge';

/** A run in which each event takes a second. */
function play(level: number, aids = {}) {
  let ms = 0;
  const at = () => ({ ms, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' }) as const;
  const game = {
    run: startRun({ activity: mentalMath.id, level, seed: 3, runId: 'run', aids }, LIMITS.landscape, at()),
    state: () => game.run.board.state as MathState,
    answer: () => String(solve(game.state())),
    send(event: RunEvent) {
      ms += 1000;
      game.run = advance(game.run, { ...event, at: at() });
    },
    press: (...ids: string[]) => ids.forEach((id) => game.send({ kind: 'choose', id })),
    watch() {
      while (turnOf(game.run).kind === 'wait') game.send({ kind: 'elapse' });
    },
  };
  return game;
}

test('a typed answer is one response, and a digit that is put right is no error', () => {
  const game = play(7);
  const answer = game.answer();
  game.press('0', 'erase', ...answer, '5', 'erase', 'enter');
  const [item] = game.run.items;
  expect(item.responses).toMatchObject([{ choice: answer, right: true }]);
  expect(item.answers).toEqual([answer]);
  expect(outcomeOf(item)).toBe('independent');
});

test('the keypad acts alike for a right digit and a wrong one, and takes three for any answer', () => {
  const seen = [...'123456789'].map((digit) => {
    const game = play(4);
    game.press(digit, digit, digit, digit);
    expect(game.state().typed).toBe(digit.repeat(3));
    return [cuesOf(game.run), game.run.sound, game.run.feedback, game.run.open];
  });
  for (const one of seen) expect(one).toEqual(seen[0]);
});

test('nothing is entered while nothing is typed', () => {
  const game = play(5);
  game.press('erase', 'enter');
  expect(game.run.open.responses).toEqual([]);
});

test('a miss clears the answer, and says which way to go and how', () => {
  const game = play(4);
  const [[high, low]] = game.state().pairs;
  const given = String(high - low + 1);
  game.press(given, 'enter');
  expect(game.state().typed).toBe('');
  expect(game.run.open.responses).toMatchObject([{ choice: given, right: false, error: 'off-by-one' }]);
  expect(textOf(game.run.feedback!.phrase, 'en')).toBe(`It’s less than ${given}. Count up from ${low} to ${high}.`);
});

test('a hint dims the same digits all through an answer, and none that it needs', () => {
  const game = play(10);
  game.watch();
  game.send({ kind: 'hint' });
  game.send({ kind: 'hint' });
  const { dimmed } = cuesOf(game.run);
  expect(dimmed.size).toBeGreaterThanOrEqual(4);
  for (const key of [...game.answer(), 'enter']) {
    expect(cuesOf(game.run).dimmed).toEqual(dimmed);
    game.press(key);
  }
  expect(game.run.items).toMatchObject([{ result: 'right' }]);
});

test('errorless play offers the answer one key at a time', () => {
  const game = play(10, { errorless: true });
  game.watch();
  for (const key of [...game.answer(), 'enter']) {
    expect(cuesOf(game.run)).toMatchObject({ offered: new Set([key]), pointedAt: key });
    game.press(key);
  }
  expect(game.run.items).toHaveLength(1);
});

test('the clock of a running total starts with its last tile', () => {
  const game = play(9);
  game.watch();
  const keys = [...game.answer(), 'enter'];
  game.press(...keys);
  expect(game.run.items[0].durationMs).toBe(keys.length * 1000);
});

test('a break deals another running total, and leaves a single sum alone', () => {
  const [passing, asked, single] = [play(9), play(9), play(5)];
  passing.send({ kind: 'elapse' });
  asked.watch();
  for (const game of [passing, asked, single]) game.send({ kind: 'break' });
  expect([passing, asked, single].map(({ run }) => run.board.number)).toEqual([1, 1, 0]);
});

test('level 1 stays within three, on three keys', () => {
  for (const seed of seeds(50)) expect(boardOf(mentalMath, 1, seed).turn().choices).toEqual(['1', '2', '3']);
});

test('a phone keeps the keypad in standard and large print, beside or below the stall', () => {
  const upright = { ...LIMITS.phone, height: 421, minSide: 72 };
  for (const limits of [LIMITS.phone, upright, { ...upright, width: 543, height: 364 }]) {
    for (const level of mentalMath.levels) expect(mentalMath.fit(level, limits)).toEqual(level);
    const { pad } = layoutFor('keypad', limits);
    expect(Math.min(pad.key.width, pad.key.height)).toBeGreaterThanOrEqual(limits.minSide);
  }
  expect(mentalMath.fit(mentalMath.levels[9], LIMITS.hugePhone).keys).toBe('three');
});

test('a keypad that was dealt for a larger felt stays on a smaller one', () => {
  const { pad, stall } = layoutFor('keypad', LIMITS.hugePhone);
  expect(pad.left).toBeGreaterThanOrEqual(0);
  expect(stall.height).toBeGreaterThan(90);
});

test.each([
  ['skip', 'skipped'],
  ['stop', 'unfinished'],
  ['harder', 'missed'],
] as const)('an item that is left by %s is %s, and keeps its whole answer', (kind, result) => {
  const [game, solved] = [play(7), play(7)];
  const answer = game.answer();
  game.press('0', 'enter', '0');
  game.send({ kind });
  solved.press(...answer, 'enter');
  expect(game.run.items[0]).toMatchObject({ result, answers: [answer], choices: solved.run.items[0].choices });
});

test('a running total, whose pace is not the person’s own, reports no rate', () => {
  const rated = mentalMath.levels.flatMap((dials, at) => (mentalMath.reports!(dials).length > 0 ? [at + 1] : []));
  expect(rated).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test.each([3, 5, 7])('at level %i a tile does not follow itself, either way round', (level) => {
  const runs = seeds(20).map((seed) => dealProblems(mentalMath, seed, { level }, LIMITS.landscape, 12) as MathState[]);
  const tiles = runs.map((run) => run.map(({ pairs }) => pairs[0].toSorted().join()));
  expect(tiles.flatMap((run) => run.filter((tile, at) => tile === run[at - 1]))).toEqual([]);
});
