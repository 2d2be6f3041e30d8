import { describe, expect, test } from 'vitest';
import { turnOf } from '../../../../src/activities/run/run';
import { executiveFunction } from '../../../../src/activities/sorting/executive-function/rules';
import { isRightAtFirstTry, isScored } from '../../../../src/storage/item';
import { seededRandom } from '../../../../src/tiles/random';
import { textOf } from '../../../words/translators';
import { LIMITS } from '../../limits';
import { boardOf, seeds } from '../../play';
import judge, { banks, fewestMoves, idOf, IS_OF_KIND, linesTo } from './judge';
import { errorsOf, runOf, scoreOf, WAIT } from './playing';

const LEVELS = executiveFunction.levels.map((_, at) => at + 1);
const rightly = (state): string => judge(state)[0] ?? WAIT;

test('each level reports the figure of its task, and stays as it is on a phone', () => {
  expect(executiveFunction.levels.flatMap((dials) => executiveFunction.reports!(dials))).toEqual([
    ...Array(3).fill('false-starts'),
    ...Array(5).fill('old-rule-errors'),
    ...Array(2).fill('extra-moves'),
  ]);
  for (const dials of executiveFunction.levels) expect(executiveFunction.fit(dials, LIMITS.phone)).toEqual(dials);
});

test.each([1, 5, 7])('at level %i a pause costs no item, and the run still has its length', (level) => {
  const game = runOf(level);
  for (let answered = 0; answered < 3; answered++) {
    game.settle();
    game.answer(rightly(game.run.board.state));
  }
  game.settle();
  game.send({ kind: 'break' });
  expect(game.run.board.number).toBe(1);
  const items = game.playAs(rightly);
  expect(items.filter(({ result }) => result !== 'unfinished')).toHaveLength(game.run.length!);
  expect(items.filter(isScored).every(isRightAtFirstTry)).toBe(true);
});

describe('stop on doubles', () => {
  test('the worked example is always a tile to press for', () => {
    for (const seed of seeds(30)) {
      const game = runOf(1, { seed, example: true });
      game.settle();
      expect(turnOf(game.run).right).toEqual(['go']);
    }
  });

  test('a second press, or one that comes late, falls in a gap of a second or more', () => {
    for (const first of ['go', WAIT]) {
      const game = runOf(3);
      game.answer(first);
      const { run } = game;
      expect(turnOf(run).kind).toBe('wait');
      expect(turnOf(run).ms).toBeGreaterThanOrEqual(1000);
      game.send({ kind: 'choose', id: 'go' });
      expect(game.run).toBe(run);
    }
  });

  test('each tile has a deadline of its own, and waiting out a double gives no response time', () => {
    const deadlines = [];
    const items = runOf(3, { items: 10 }).playAs((state, turn) => {
      deadlines.push(turn.deadline);
      return rightly(state);
    });
    expect(deadlines).toEqual(seeds(10).map((at) => ({ id: String(at), ms: 2000, stretches: true })));
    expect(items.map(({ responses }) => responses.length)).toEqual(items.map(({ answers }) => answers.length));
  });
});

describe('a changing rule', () => {
  const idOfKind = ({ trials, at }, kind: string): string =>
    judge({ task: 'secret', trials, at, spells: [{ rule: kind }] })[0];

  test('every tile is of exactly one kind', () => {
    for (const seed of seeds(20))
      for (const { halves } of boardOf(executiveFunction, 8, seed).state.trials.flat())
        expect(Object.values(IS_OF_KIND).filter((isOfKind) => isOfKind(halves))).toHaveLength(1);
  });

  test.each([7, 8])('at level %i, someone who reasons from the answers alone makes no counted error', (level) => {
    for (const seed of seeds(50)) {
      const kinds = Object.keys(IS_OF_KIND).slice(0, executiveFunction.levels[level - 1].choices);
      const random = seededRandom(seed);
      let [untried, trying] = [kinds, undefined];
      const items = runOf(level, { seed }).playAs((state, _, run) => {
        if (run.items.at(-1)?.result === 'right') untried = kinds;
        else {
          untried = untried.filter((kind) => kind !== trying);
          trying = random.pick(untried);
        }
        return idOfKind(state, trying);
      });
      const [right, of] = scoreOf(items);
      expect([right, errorsOf(items, 'old-rule')]).toEqual([of, 0]);
      expect(of).toBeGreaterThanOrEqual(10);
      expect(items.filter(({ asked }, at) => at > 0 && asked !== items[at - 1].asked).length).toBeGreaterThanOrEqual(3);
    }
  });

  test('the former rule is fair to try once, even after a lucky pick by the new one', () => {
    const spells = [
      { rule: 'double', stay: 3 },
      { rule: 'one', stay: 5 },
    ];
    const kinds = ['double', 'double', 'double', 'one', 'double', 'double'];
    const items = runOf(7, { items: 6 }, { spells }).playAs((state) => idOfKind(state, kinds[state.at]));
    expect(items.slice(3).map(({ guess, responses }) => [!guess, responses[0].error])).toEqual([
      [false, undefined],
      [false, undefined],
      [true, 'old-rule'],
    ]);
  });

  test('neither a miss nor the first hint names a kind or points at a tile', () => {
    const game = runOf(8);
    const turn = turnOf(game.run);
    game.answer(turn.choices.find((id) => !turn.right.includes(id)));
    const said = [turn.prompt, turn.tip, game.run.feedback.phrase].map((words) => textOf(words, 'en')).join(' ');
    expect(said).not.toMatch(/double|blank|\bone\b|five/);
    expect(game.run.open.rung).toBe(0);
  });
});

describe('plan a bridge', () => {
  test.each([9, 10])('level %i has one shortest way, as long as the bridge, and a wrong turn', (level) => {
    for (const seed of seeds(100)) {
      const { state, dials } = boardOf(executiveFunction, level, seed);
      const [from, to] = banks(state);
      const [way, ...others] = linesTo(to, from, state.pile, dials.pile / 2);
      expect([way.length, others.length, state.pile.length]).toEqual([dials.pile / 2, 0, dials.pile]);
      const forks = state.way
        .slice(0, -2)
        .filter((end) => state.pile.some((tile) => tile.includes(end) && !way.includes(tile)));
      expect(forks.length).toBeGreaterThan(0);
    }
  });

  test('extra moves are the tiles laid less the solver’s fewest, and any of them spoils the first try', () => {
    for (const seed of seeds(60)) {
      const random = seededRandom(seed);
      const game = runOf(9 + (seed % 2), { seed, items: 1 });
      const fewest = fewestMoves(game.run.board.state);
      let laid = 0;
      const [item] = game.playAs((state, turn) => {
        if (turn.canUndo && random.float() < 0.1) return 'undo';
        laid++;
        const end = state.line.at(-1)?.[1] ?? banks(state)[0];
        return random.pick(
          state.pile.filter((tile) => tile.includes(end) && turn.choices.includes(idOf(tile))).map(idOf),
        );
      });
      expect(item.values).toEqual({ 'extra-moves': laid - fewest });
      expect(isRightAtFirstTry(item)).toBe(laid === fewest);
    }
  });

  test('a wrong turn looks and sounds like a right one', () => {
    const dealt = {
      way: [1, 2, 3, 4, 5],
      pile: [
        [1, 2],
        [2, 3],
        [3, 4],
        [4, 5],
        [1, 6],
        [6, 7],
      ],
    };
    const [right, wrong] = ['1-2', '1-6'].map((id) => {
      const game = runOf(9, {}, dealt);
      game.answer(id);
      const { sound, feedback, open } = game.run;
      return [sound, feedback, open.rung, open.missed, turnOf(game.run).prompt];
    });
    expect(wrong).toEqual(right);
  });
});

describe.each(LEVELS)('the first item of a probe at level %i', (level) => {
  function passes(seed: number, client: (state, turn) => string): boolean {
    const limits = LIMITS.landscape;
    const setup = { limits, seats: [], probe: true };
    let state = executiveFunction.start(executiveFunction.levels[level - 1], seededRandom(seed), setup);
    for (;;) {
      const turn = executiveFunction.turn(state);
      const id = turn.kind === 'choose' ? client(state, turn) : WAIT;
      const reply = executiveFunction.step(state, id === WAIT ? { kind: 'elapse' } : { kind: 'choose', id }, limits);
      if (reply.response?.right === false || reply.givenUp) return false;
      if (reply.ended?.length) return reply.ended[0].result === 'right' && !reply.ended[0].guess;
      state = reply.state;
    }
  }

  test('is passed by right answers, and seldom by the first choice', () => {
    expect(seeds(40).filter((seed) => !passes(seed, rightly))).toEqual([]);
    expect(seeds(100).filter((seed) => passes(seed, (_, turn) => turn.choices[0])).length).toBeLessThan(12);
  });
});
