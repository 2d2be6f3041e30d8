import { describe, expect, test } from 'vitest';
import { colorNames } from '../../../../src/activities/colors/color-names/rules';
import Sheet from '../../../../src/activities/colors/color-names/Sheet';
import type { ColorNameState, Piece } from '../../../../src/activities/colors/color-names/state';
import type { Item } from '../../../../src/storage/item';
import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { advance } from '../../../../src/activities/run/advance';
import { startRun } from '../../../../src/activities/run/deal';
import { turnOf } from '../../../../src/activities/run/run';
import { isProved, NO_EVIDENCE, withEvidence } from '../../../../src/path/evidence';
import { triesOf } from '../../../../src/path/tries';
import { seededRandom, type Random } from '../../../../src/tiles/random';
import { textOf, translators } from '../../../words/translators';
import { LIMITS } from '../../limits';
import { boardOf, seeds } from '../../play';
import judge from './judge';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const [GREEN, RED] = [2, 3];

/** Picks an option, perhaps by the answer to the board before. */
type Child = (state: ColorNameState, right: Piece, random: Random, last?: string) => Piece;

/** A run as the app deals it. After a miss the child follows the hints. */
function play(level: number, seed: number, items: number, child: Child, day = 1): Item[] {
  const at = { ms: 0, time: `2026-03-${10 + day}T10:00:00.000-08:00`, input: 'touch' } as const;
  const random = seededRandom(seed, 7);
  let run = startRun({ activity: colorNames.id, level, seed, items, runId: 'run' }, LIMITS.landscape, at);
  while (!run.finished) {
    const [turn, state] = [turnOf(run), run.board.state as ColorNameState];
    if (turn.kind !== 'choose') {
      run = advance(run, { kind: turn.kind === 'done' ? 'next' : 'elapse', at });
      continue;
    }
    const right = state.options.find(({ id }) => id === turn.right[0])!;
    const { id } = state.misses > 0 ? right : child(state, right, random, run.items.at(-1)?.answers[0]);
    run = advance(run, { kind: 'choose', id, at });
  }
  return [...run.items];
}

const shareRight = (items: Item[]): number => triesOf(items).filter(({ right }) => right).length / items.length;
const pips = (piece: Piece): number => piece.pips.reduce((sum, count) => sum + count, 0);
const least = (options: readonly Piece[], by: (piece: Piece) => number): Piece =>
  [...options].sort((a, b) => by(a) - by(b))[0];

const SHORTCUTS: Record<string, Child> = {
  'at random': ({ options }, _, random) => random.pick(options),
  'the first': ({ options }) => options[0],
  'the last': ({ options }) => options.at(-1)!,
  'the most pips': ({ options }) => least(options, (piece) => -pips(piece)),
  'as many pips': ({ options, models, found }) =>
    least(options, (piece) => Math.abs(pips(piece) - pips(models[found.length] ?? options[0]))),
  'red, or else green': ({ options }) => least(options, ({ colors }) => Math.abs(colors[0] - 2.9)),
  'the newest color': ({ options }) => least(options, ({ colors }) => -Math.max(...colors)),
  'not the last answer': ({ options }, _, random, last) => random.pick(options.filter(({ id }) => id !== last)),
};

describe.each(LEVELS)('level %i', (level) => {
  test.each(Object.keys(SHORTCUTS))('picking %s is right no more often than the record allows', (name) => {
    const tries = triesOf(seeds(20).flatMap((seed) => play(level, seed, 12, SHORTCUTS[name])));
    const allowed = tries.reduce((sum, { chance }) => sum + chance, 0);
    expect(tries).toHaveLength(240);
    expect(tries.filter(({ right }) => right).length).toBeLessThanOrEqual(allowed + 3 * Math.sqrt(allowed * 0.7));
  });

  test('a small screen takes away only choices, and leaves two', () => {
    const dials = colorNames.levels[level - 1];
    for (const limits of [...Object.values(LIMITS), { ...LIMITS.hugePhone, width: 480 }]) {
      const fitted = colorNames.fit(dials, limits);
      expect({ ...fitted, choices: dials.choices }).toEqual(dials);
      expect(fitted.choices).toBeGreaterThanOrEqual(2);
    }
  });

  test('the key marks the answers, and the sheet does not', () => {
    const { state, turn } = boardOf(colorNames, level, level);
    const marked = (answers: boolean): string[] =>
      [
        ...renderToStaticMarkup(
          <I18nextProvider i18n={translators.en}>
            <Sheet.Problem state={state} area={LIMITS.landscape} answers={answers} />
          </I18nextProvider>,
        ).matchAll(/data-answer="(.*?)"/g),
      ].map(([, id]) => id);
    const answers = level === 2 ? state.models.map(({ colors }) => `color-${colors[0]}`) : judge(state, turn());
    expect([marked(false), marked(true)]).toEqual([[], answers]);
  });
});

/** Knows these colors by name, and guesses among the rest. */
const knowing =
  (known: number[]): Child =>
  ({ options }, right, random) =>
    known.includes(right.colors[0]) ? right : random.pick(options.filter(({ colors }) => !known.includes(colors[0])));

const hearsOneColor: Child = ({ options, called }, _, random) =>
  random.pick(options.filter(({ colors }) => colors.includes(called[0])));

test.each([
  [4, knowing([RED, GREEN])],
  [5, knowing([1, 2, 3, 4, 5])],
  [7, hearsOneColor],
  [8, hearsOneColor],
])('a child who has only the milestone before level %i gets no more than about half right', (level, child) => {
  expect(shareRight(seeds(30).flatMap((seed) => play(level, seed, 12, child)))).toBeLessThan(0.56);
});

test.each([1, 2, 3])('a child who cannot tell red from green is seldom said to have learned level %i', (level) => {
  const seen = ({ colors: [color] }: Piece): number => (color === GREEN ? RED : color);
  const child: Child = ({ options }, right, random) => random.pick(options.filter((one) => seen(one) === seen(right)));
  const passed = seeds(40).filter((seed) => {
    let evidence = NO_EVIDENCE;
    const tries = triesOf([1, 2, 3, 4, 5].flatMap((day) => play(level, seed * 9 + day, 6, child, day)));
    return tries.some((one) => isProved((evidence = withEvidence(evidence, one)), one));
  });
  expect(passed.length).toBeLessThanOrEqual(2);
});

test('a miss records the two colors, names both, and asks again without the reason', () => {
  const board = boardOf(colorNames, 3, 1);
  const [wanted] = board.state.called;
  const names = wanted === RED ? ['green', 'red'] : ['red', 'green'];
  const { response } = board.choose(board.wrong()[0]);
  expect(response).toEqual({ right: false, error: 'wrong-color', confused: { wanted, picked: RED + GREEN - wanted } });
  const said = seeds(3).map(() => [textOf(board.turn().prompt, 'en'), board.onward()][0]);
  expect(said).toEqual([`This is ${names[0]}.`, `This is ${names[1]}.`, `Find ${names[1]}.`]);
});

test('four to sort are one item, which a guess seldom gets right', () => {
  expect(boardOf(colorNames, 2, 1).finish()).toEqual([{ result: 'right', answers: [expect.any(String)], choices: 14 }]);
});

test.each([3, 4, 5, 6, 7, 8])('level %i pictures no color in its question or its spoken answers', (level) => {
  const { prompt, spoken = [] } = boardOf(colorNames, level, 1).turn();
  expect(JSON.stringify([prompt, spoken])).not.toMatch(/\{"color":\d\}/);
  expect(spoken).toHaveLength(level === 6 ? 3 : 0);
});
