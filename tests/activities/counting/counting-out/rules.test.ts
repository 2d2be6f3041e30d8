import { describe, expect, test } from 'vitest';
import { countingOut } from '../../../../src/activities/counting/counting-out/rules';
import { advance } from '../../../../src/activities/run/advance';
import { startRun } from '../../../../src/activities/run/deal';
import { turnOf } from '../../../../src/activities/run/run';
import { triesOf } from '../../../../src/path/tries';
import { textOf } from '../../../words/translators';
import { LIMITS } from '../../limits';
import { boardOf, seeds } from '../../play';

const AT = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;

/** The first board of a level that is like this, played through the runner. */
function play(level: number, like: (asked: string) => boolean = () => true) {
  const start = (seed: number) =>
    startRun({ activity: countingOut.id, level, seed, runId: 'run' }, LIMITS.landscape, AT);
  let run = start(seeds(100).find((seed) => like(turnOf(start(seed)).asked))!);
  const send = (event) => void (run = advance(run, { ...event, at: AT }));
  return {
    send,
    state: () => run.board.state,
    turn: () => turnOf(run),
    items: () => run.items,
    tries: () => triesOf(run.items),
    /** What is said after each tap. */
    tap: (...ids: string[]) =>
      ids.map((id) => {
        send({ kind: 'choose', id });
        return run.feedback && textOf(run.feedback.phrase, 'en');
      }),
    /** All that is said until something can be chosen again. */
    listen() {
      const said = [];
      for (; turnOf(run).kind === 'wait'; send({ kind: 'elapse' })) said.push(textOf(turnOf(run).prompt, 'en'));
      return said;
    },
  };
}

const asking = (level: number, wanted: string) => play(level, (asked) => asked === wanted);
const adds = (count: number): string[] => Array(count).fill('add');

describe('touching each pip', () => {
  test('counts each touch aloud in any order, and ends with the last', () => {
    const board = asking(1, 'touch 3');
    const [a, b, c] = board.turn().choices;
    expect(board.tap(c, a, b)).toEqual(['one', 'two', 'three! You counted them all.']);
    expect(board.tries()).toMatchObject([{ milestone: 'touch-3', right: true, chance: 1 / 2 }]);
  });

  test('a bounce on the same pip is not counted or held against her, but a third touch is a miss', () => {
    const [shaky, stuck] = [asking(1, 'touch 3'), asking(1, 'touch 3')];
    const [a, b, c] = shaky.turn().choices;
    shaky.tap(a, a, b, b, c);
    expect(shaky.tries()).toMatchObject([{ right: true }]);
    stuck.tap(a, a, a);
    expect(stuck.turn().kind).toBe('wait');
  });

  test('going back to a pip brings a lesson, and then a second go in which counted pips are marked', () => {
    const board = asking(1, 'touch 3');
    const [a, b, c] = board.turn().choices;
    board.tap(a, b, a);
    expect(board.listen().slice(2)).toEqual(['one', 'two', 'three']);
    board.tap(a);
    expect(board.turn().choices).toEqual([b, c]);
    board.tap(b, c);
    expect(board.items()[0].responses[0].error).toBe('picked-again');
    expect(board.tries()).toMatchObject([{ right: false }]);
  });

  test('two pips, which nobody can get wrong, are no evidence', () => {
    const board = asking(1, 'touch 2');
    board.tap(...board.turn().choices);
    expect([board.items().length, board.tries()]).toEqual([1, []]);
  });

  test('“so how many” is asked with the pips covered, once the last number has been heard', () => {
    const board = asking(3, 'how many 4');
    board.tap(...board.turn().choices);
    expect(board.listen()).toEqual(['four']);
    expect(board.state().shown[0].faces[0].covered).toBe(true);
    expect(board.turn().spoken).toHaveLength(3);
    board.tap('say-4');
    expect(board.tries()).toMatchObject([{ milestone: 'how-many', right: true, chance: 1 / 3, wanted: 4 }]);
  });
});

describe('giving', () => {
  test('nothing is counted for her, and a pip taken back is no miss', () => {
    const board = asking(4, 'give 3');
    expect(board.tap(...adds(4), 'back')).toEqual(Array(5).fill(undefined));
    board.tap('done');
    expect(board.tries()).toMatchObject([{ milestone: 'give-3', right: true, wanted: 3, given: 3, chance: 1 / 3 }]);
  });

  test('Done on a blank half is only reminded', () => {
    const board = asking(4, 'give 2');
    expect(board.tap('done')).toEqual(['Tap the bowl, and count up to two.']);
    board.tap(...adds(2), 'done');
    expect(board.tries()).toMatchObject([{ right: true }]);
  });

  test('a miss is counted out, then her pips are counted as they come, and at last only the right button works', () => {
    const board = asking(4, 'give 2');
    board.tap(...adds(3), 'done');
    expect(board.listen()).toEqual(['one', 'two', 'three', 'That is three. Too many! We need two.']);
    expect(board.tap('add')).toEqual(['one']);
    board.tap('done');
    board.listen();
    board.tap(...adds(5), 'done');
    expect(board.tries()).toMatchObject([{ right: false, wanted: 2, given: 3 }]);
  });

  test('leaving during the lesson does not wipe out the miss', () => {
    const board = asking(5, 'give 5');
    board.tap('add', 'done');
    board.send({ kind: 'stop' });
    expect(board.tries()).toMatchObject([{ right: false, wanted: 5, given: 1 }]);
  });

  test('a miss beyond the level is made good for her, and tells only what was given', () => {
    const board = asking(4, 'give 4');
    board.tap(...adds(3), 'done');
    expect(board.listen().slice(1)).toEqual(['one', 'two', 'three', 'four']);
    expect(board.turn().kind).toBe('done');
    expect(board.tries()).toMatchObject([{ beyond: true, wanted: 4, given: 3 }]);
  });

  test.each([
    [4, [1, 2, 3], 0.2],
    [5, [3, 4, 5], 0.2],
    [7, [6, 7, 8, 9], 0],
  ])('level %i asks for %j, goes one beyond at a rate of %f, and has three pips to spare', (level, numbers, rate) => {
    const states = seeds(600).map((seed) => boardOf(countingOut, level, seed).state);
    const beyond = states.filter((state) => state.beyond);
    expect(new Set(states.filter((state) => !state.beyond).map(({ wanted }) => wanted))).toEqual(new Set(numbers));
    expect(beyond.filter(({ wanted }) => wanted !== numbers.at(-1)! + 1)).toEqual([]);
    expect(beyond.length / states.length).toBeCloseTo(rate, 1);
    expect(Math.min(...states.map(({ supply, wanted }) => supply.length - wanted))).toBeGreaterThanOrEqual(3);
  });
});

test('zero and one other number are both to be found, in either order, as one item', () => {
  const orders = seeds(40).map((seed) => {
    const board = boardOf(countingOut, 8, seed);
    const [first] = board.turn().right;
    expect(board.onward().ended).toBeUndefined();
    expect(board.state.found.id).toBe(first);
    const asked = [first, ...board.turn().right];
    expect(board.finish()).toHaveLength(1);
    return asked.map((id) => id === 'pips-0').join();
  });
  expect(new Set(orders)).toEqual(new Set(['true,false', 'false,true']));
});

test.each([
  [9, 1],
  [10, -1],
])('the lesson of level %i counts from the number that was given, one step for each pip in view', (level, step) => {
  const NUMBERS = 'zero one two three four five six seven eight nine'.split(' ');
  const board = play(level);
  const from = board.state().opening.card.faces[0].pips.length;
  expect(board.listen()[0]).toContain(NUMBERS[from]);
  const { choices, right } = board.turn();
  board.tap(choices.find((id) => !right.includes(id)));
  const counted = board.state().shown[0].faces[1].pips.map((_, at) => NUMBERS[from + step * (at + 1)]);
  expect(board.listen().slice(1, -1)).toEqual(counted);
  expect(board.turn().right).toEqual([`say-${NUMBERS.indexOf(counted.at(-1))}`]);
});
