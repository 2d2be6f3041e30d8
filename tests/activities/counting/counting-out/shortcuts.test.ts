import { describe, expect, test } from 'vitest';
import { countingOut } from '../../../../src/activities/counting/counting-out/rules';
import { pipSpots } from '../../../../src/tiles/pips';
import { seededRandom } from '../../../../src/tiles/random';
import { boardOf, seeds } from '../../play';

const BOARDS = 300;
const LEVELS = countingOut.levels.map((_, at) => at + 1);

const byNumber = (ids: readonly string[]) => [...ids].sort((a, b) => a.localeCompare(b));
const giving = (count: number) => (_, state) =>
  state.task === 'give' ? (state.given < count ? 'add' : 'done') : undefined;

/** Children with no skill. Where one has no view, she taps at random. */
const CHILDREN = {
  'taps at random': () => undefined,
  'takes the first': (choices) => choices[0],
  'takes the last': (choices) => choices.at(-1),
  'takes the least': (choices) => byNumber(choices)[0],
  'takes the middle number': (choices, { task }) => (task === 'give' ? undefined : byNumber(choices)[1]),
  'takes the most': (choices) => byNumber(choices).at(-1),
  'keeps no track, but never stays on a pip': (choices, { task, touched }, random) =>
    task === 'touch' ? random.pick(choices.filter((id) => id !== touched.at(-1))) : undefined,
  'knows only the blank': (choices, { task, right }, random) =>
    task === 'zero' && right !== 'pips-0'
      ? random.pick(choices.filter((id) => id !== 'pips-0'))
      : choices.find((id) => id === 'pips-0'),
  'counts only what is in view': (choices, { task, shown }) =>
    task.startsWith('count-') ? choices.find((id) => id === `say-${shown[0].faces[1].pips.length}`) : undefined,
  ...Object.fromEntries([1, 3, 5, 8].map((count) => [`always gives ${count}`, giving(count)])),
};

describe.each(LEVELS)('level %i', (level) => {
  const dealt = seeds(BOARDS).map((seed) => {
    const board = boardOf(countingOut, level, seed);
    const { state } = board;
    const [{ answers, choices, guess }] = board.finish();
    return { board, state, chance: answers.length / choices, guess };
  });

  test('no child without the skill is right more often than the record allows for', () => {
    const counted = dealt.filter(({ chance, guess }) => chance < 1 && !guess);
    const expected = counted.reduce((sum, { chance }) => sum + chance, 0);
    const spread = Math.sqrt(counted.reduce((sum, { chance }) => sum + chance * (1 - chance), 0));
    for (const [name, child] of Object.entries(CHILDREN)) {
      const random = seededRandom(level);
      const passed = counted.filter(({ board, state }) => {
        for (board.state = state; !board.is('done');) {
          const { choices } = board.turn();
          const reply = choices
            ? board.choose(child(choices, board.state, random) ?? random.pick(choices))
            : board.onward();
          if (reply.response?.right === false) return false;
        }
        return true;
      });
      expect(passed.length, name).toBeLessThanOrEqual(expected + 3 * spread);
    }
  });

  test('no pips lie as a die’s do, or have their own number’s color', () => {
    const cards = dealt.flatMap(({ state }) =>
      state.task === 'give'
        ? { faces: [{ pips: state.supply.slice(0, state.wanted) }] }
        : [...state.shown, ...(state.answers ?? []).flatMap(({ card }) => card ?? [])],
    );
    const faces = cards.flatMap((card) => card.faces).filter(({ pips }) => pips.length > 1);
    const usual = faces.filter(({ pips }) =>
      pipSpots(pips.length).every(([x, y]) => pips.some((pip) => Math.hypot(pip.x - x, pip.y - y) < 0.05)),
    );
    expect(usual).toEqual([]);
    const answerOf = ({ wanted, shown, right }) => wanted ?? Number(right?.at(-1) ?? shown[0].faces[0].pips.length);
    const colorOf = ({ supply, shown, answers }) =>
      (supply ??
        [...shown, ...(answers ?? []).flatMap(({ card }) => card ?? [])].flatMap((card) => card.faces[0].pips))[0]
        .color;
    expect(dealt.filter(({ state }) => colorOf(state) === answerOf(state))).toEqual([]);
  });
});
