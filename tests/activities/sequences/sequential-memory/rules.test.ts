import { expect, test } from 'vitest';
import { inCells, LYING } from '../../../../src/activities/boards/cells';
import { cuesOf } from '../../../../src/activities/run/cues';
import { splitFor, trainPlaces } from '../../../../src/activities/sequences/sequential-memory/layout';
import { sequentialMemory, type SpanState } from '../../../../src/activities/sequences/sequential-memory/rules';
import { outcomeOf } from '../../../../src/storage/item';
import { LONGEST_SPAN } from '../../../../src/storage/measures';
import { seededRandom } from '../../../../src/tiles/random';
import { sitDown } from '../../byHand';
import { LIMITS } from '../../limits';
import { boardOf, expectLaidOut, seeds } from '../../play';
import { untilAsked } from '../../remembering';

type Play = ReturnType<typeof sitDown<SpanState>>;
type Trial = 'right' | 'hinted' | 'swapped' | 'other tile';

/** Plays one sequence of a forward level. */
function attempt(play: Play, trial: Trial): void {
  untilAsked(play);
  const { sequence, tray } = play.state();
  const [first, second, ...rest] = sequence;
  const unshown = tray.find((number) => !sequence.includes(number));
  const picks = { swapped: [second, first, ...rest], 'other tile': [unshown, second, ...rest] }[trial] ?? sequence;
  if (trial === 'hinted') play.send({ kind: 'hint' });
  for (const number of picks) play.choose(`${number}-${number}`);
  play.wait();
  play.send({ kind: 'next' });
}

function after(trials: Trial[], level = 5): Play {
  const play = sitDown<SpanState>(sequentialMemory, { level, items: 20 });
  for (const trial of trials) attempt(play, trial);
  return play;
}

const lengths = (play: Play) => play.run().items.map(({ values }) => values!.span);

test('a worked example of span: the longest sequence that was right at the first try, with no cue', () => {
  const play = after(['right', 'right', 'right', 'right', 'hinted', 'swapped', 'other tile', 'right'], 6);
  const { items } = play.run();
  expect(items.map((item) => [item.values!.span, outcomeOf(item), item.responses[0].error])).toEqual([
    [5, 'independent', undefined],
    [5, 'independent', undefined],
    [6, 'independent', undefined],
    [6, 'independent', undefined],
    [7, 'cued', undefined],
    [7, 'missed', 'out-of-order'],
    [6, 'missed', 'wrong-tile'],
    [5, 'independent', undefined],
  ]);
  const unaided = items.filter((item) => outcomeOf(item) === 'independent');
  expect(Math.max(...unaided.map(({ values }) => values!.span))).toBe(6);
});

test('the length follows the person at every level, from one tile to nine', () => {
  expect(lengths(after(Array(8).fill('right'), 1))).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
  expect(lengths(after(Array(8).fill('right'), 3))).toEqual([3, 3, 4, 4, 5, 5, 6, 6]);
  expect(lengths(after(Array(12).fill('right'), 6))).toEqual([5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9, 9]);
  expect(lengths(after([...Array(4).fill('swapped'), 'right'], 6))).toEqual([5, 4, 3, 2, 1]);
});

test('backwards, it never falls to one tile', () => {
  const play = after([], 7);
  for (let item = 0; item < 5; item++) {
    untilAsked(play);
    play.send({ kind: 'skip' });
  }
  expect(lengths(play)).toEqual([4, 3, 2, 2, 2]);
});

test('a cue starts the count of two again, and an item that is left out changes nothing', () => {
  expect(lengths(after(['right', 'hinted', 'right', 'right', 'right']))).toEqual([4, 4, 4, 4, 5]);
  const play = after(['right', 'swapped']);
  play.send({ kind: 'dont-count' });
  for (const trial of ['right', 'right'] as const) attempt(play, trial);
  expect(lengths(play).at(-1)).toBe(5);
});

test('the length survives a break and a reload, but a probe has the level’s own', () => {
  const play = after(['right', 'right']);
  untilAsked(play);
  play.send({ kind: 'break' });
  expect(play.state()).toMatchObject({ stage: 'ready', sequence: { length: 5 } });
  const { items: played, board } = play.run();
  expect(sitDown<SpanState>(sequentialMemory, { level: 5, earlier: played }).state().sequence).toHaveLength(5);
  const setup = { limits: LIMITS.landscape, seats: [], played, probe: true };
  expect(sequentialMemory.start(board.dials as never, seededRandom(1), setup).sequence).toHaveLength(4);
});

test('a right pick and a wrong one look and sound alike, and every tile stays on offer', () => {
  const seen = [true, false].map((right) => {
    const play = after([]);
    untilAsked(play);
    play.choose(right ? play.turn().right[0] : play.wrongChoices()[0]);
    const { sound, feedback, open } = play.run();
    expect(cuesOf(play.run()).offered.size).toBe(6);
    return [sound, feedback, open, cuesOf(play.run()), play.prompt(), play.turn().canUndo];
  });
  expect(seen[0]).toEqual(seen[1]);
});

test('a slip can be undone for nothing, and a hint points at Undo after one', () => {
  const play = after([]);
  untilAsked(play);
  play.choose(play.wrongChoices()[0]);
  play.send({ kind: 'undo' });
  attempt(play, 'right');
  expect(play.run().items.map(outcomeOf)).toEqual(['independent']);
  untilAsked(play);
  play.choose(play.wrongChoices()[0]);
  play.send({ kind: 'hint' });
  expect(cuesOf(play.run()).pointsAtUndo).toBe(true);
});

test('a tile comes twice only in a sequence that has outgrown its tray', () => {
  for (const seed of seeds(50)) {
    expect(new Set(boardOf(sequentialMemory, 10, seed, { length: 7 }).state.sequence).size).toBe(7);
    expect(boardOf(sequentialMemory, 10, seed, { tiles: 2 }).state.sequence).toHaveLength(6);
  }
});

test.each(['landscape', 'portrait', 'phone'] as const)('every level is played unchanged: %s', (screen) => {
  for (const dials of sequentialMemory.levels) {
    expect(sequentialMemory.fit(dials, LIMITS[screen])).toEqual(dials);
    const cars = LONGEST_SPAN;
    const { work, tray } = splitFor(cars, dials.tiles, LIMITS[screen]);
    expectLaidOut(inCells(dials.tiles, LYING, tray), LIMITS[screen], 48);
    expectLaidOut(trainPlaces(cars, work), LIMITS[screen], 24);
  }
});

test('a sequence that is picked from only two tiles gives no span', () => {
  const spanWith = (tiles: number) => boardOf(sequentialMemory, 3, 1, { tiles }).turn().values?.span;
  expect([spanWith(2), spanWith(3)]).toEqual([undefined, 3]);
});
