import { describe, expect, test } from 'vitest';
import { designs } from '../../../src/activities/designs/rules';
import type { DesignState } from '../../../src/activities/designs/state';
import { seededRandom } from '../../../src/tiles/random';
import { boardOf, seeds } from '../play';
import { expectAtChance, type Attempt } from '../shortcuts';
import { halvesWanted, nameOf, type Seen } from './judge';

const LEVELS = designs.levels.map((_, at) => at + 1);
const isSquare = (id: string): boolean => /^[a-f]\d$/.test(id);

function begun(level: number, seed: number, changes = {}) {
  const board = boardOf(designs, level, seed, changes);
  if (board.state.studying) board.choose('ready');
  return board;
}

describe.each(LEVELS)('level %i', (level) => {
  const boards = seeds(240).map((seed) => begun(level, seed).state);
  const turnOf = (state: DesignState) => designs.turn(state) as ReturnType<ReturnType<typeof begun>['turn']>;
  const after = (state: DesignState, id: string) => designs.step(state, { kind: 'choose', id }, undefined!).state;

  test('the spare tile cannot be told by its place, or as the odd one', () => {
    const likeness = (id: string, all: readonly string[]): number =>
      all.filter((other) => id.split('-').some((half) => other.includes(half))).length;
    const clients: Record<string, (choices: readonly string[]) => string> = {
      first: (choices) => choices[0],
      last: (choices) => choices.at(-1)!,
      'most like the others': (choices) => choices.toSorted((a, b) => likeness(b, choices) - likeness(a, choices))[0],
    };
    for (const [name, pick] of Object.entries(clients)) {
      const attempts = boards.map(turnOf).map(({ choices, right }): Attempt => {
        return { right: right.includes(pick(choices)), chance: right.length / choices.length };
      });
      expectAtChance(attempts, name);
    }
  });

  // Designs are connected, so a middle square is under some tile more often than a corner is.
  test('always pressing the same place lays a tile hardly more often than guessing does', () => {
    const random = seededRandom(level);
    const shareLaid = (pick: (squares: string[]) => string): number => {
      const tries = boards.flatMap((state) => turnOf(state).right.map((tile) => after(state, tile)));
      const laid = tries.filter((held) => {
        const press = (state: DesignState) => after(state, pick(turnOf(state).choices.filter(isSquare)));
        const down = press(held);
        return (down.pivot ? press(down) : down).laid.length > held.laid.length;
      });
      return laid.length / tries.length;
    };
    const guessing = shareLaid((squares) => random.pick(squares));
    for (const share of [0, 0.5, 0.99])
      expect(shareLaid((squares) => squares[Math.floor(share * squares.length)])).toBeLessThan(guessing + 0.03);
  });

  test('the last tile is not the only one left, nor, past the outlines, its place the only place', () => {
    for (const seed of seeds(20)) {
      const board = begun(level, seed);
      while (board.turn().right.length > 1 || board.state.held) board.onward();
      expect(board.turn().choices.length).toBeGreaterThan(1);
      board.onward();
      const empty = board.state.model.columns * board.state.model.rows - 2 * board.state.laid.length;
      expect(board.turn().choices.filter(isSquare)).toHaveLength(level <= 2 ? 1 : empty);
    }
  });
});

// A client who goes by color, or by one half, still has to say where: these are the places that the model suggests.
describe.each(['mirrored', 'turned', 'upsideDown'] as const)('a design that is to be %s', (task) => {
  const corner = (halves: Seen[]) => [Math.min(...halves.map((h) => h.column)), Math.min(...halves.map((h) => h.row))];

  test.each([2, 5, 6, 9])('has none of its %i tiles where plain copying would put it', (tiles) => {
    for (const seed of seeds(100)) {
      const { state } = begun(6, seed, { task, tiles });
      const [wanted, plain] = [halvesWanted(state), halvesWanted({ ...state, view: 'same' })];
      const of = (halves: Seen[], id: string) => halves.filter(({ tile }) => tile === id);
      const [given] = state.laid;
      const [to, from] = [corner(of(wanted, given)), corner(of(plain, given))];
      const fromGiven = plain.map((half) => {
        return { ...half, column: half.column + to[0] - from[0], row: half.row + to[1] - from[1] };
      });
      const lie = (halves: Seen[], id: string) => of(halves, id).map((half) => `${half.number}${nameOf(half)}`);
      for (const { tile } of wanted)
        for (const copied of [plain, fromGiven]) expect(lie(copied, tile)).not.toEqual(lie(wanted, tile));
    }
  });
});

test('turning every design the same way is right for only half of them', () => {
  expectAtChance(seeds(240).map((seed) => ({ right: begun(7, seed).state.view === 'right', chance: 0.5 })));
});

test('where the way round matters, leaving a tile as it comes is a guess', () => {
  const attempts = seeds(400).flatMap((seed): Attempt[] => {
    const board = begun(4, seed);
    board.onward();
    const [first, second] = board.state.held!;
    board.choose(board.turn().right.filter(isSquare).toSorted()[0]);
    return first === second ? [] : [{ right: !board.turn().right.includes('turn'), chance: 0.5 }];
  });
  expectAtChance(attempts);
});
