/** Every line from one number that ends on another within `most` tiles, found by trying each tile in turn. */
export function linesTo(goal: number, end: number, tiles: number[][], most: number): number[][][] {
  if (end === goal) return [[]];
  if (most === 0) return [];
  return tiles
    .filter((tile) => tile.includes(end))
    .flatMap((tile) => {
      const others = tiles.filter((other) => other !== tile);
      return linesTo(goal, tile[0] + tile[1] - end, others, most - 1).map((rest) => [tile, ...rest]);
    });
}

export const idOf = (halves: readonly number[]): string => [...halves].sort((a, b) => a - b).join('-');

/** The two banks' numbers, which are all that a client sees of the way. */
export const banks = ({ way }): [number, number] => [way[0], way.at(-1)];

/** The fewest tiles of the pile that join the banks. */
export function fewestMoves(state): number {
  const [from, to] = banks(state);
  return Math.min(...linesTo(to, from, state.pile, state.pile.length).map((line) => line.length));
}

export const IS_OF_KIND = {
  double: ([first, second]) => first === second,
  blank: (halves) => halves.includes(0),
  one: (halves) => halves.includes(1),
  five: (halves) => halves.includes(5),
};

const TURNS = { halves: ['top', 'bottom'], amounts: ['bigger', 'smaller'] };
export const READINGS = {
  top: ([top]) => top,
  bottom: ([, bottom]) => bottom,
  bigger: (halves) => Math.max(...halves),
  smaller: (halves) => Math.min(...halves),
};

/** The rules in the order that the prompt gives, which then starts again. */
export function cycleOf({ rules, inTwos }): string[] {
  return TURNS[rules].flatMap((rule) => (inTwos ? [rule, rule] : [rule]));
}

const JUDGES = {
  stop: ({ trials, at }) => (IS_OF_KIND.double(trials[at].halves) ? [] : ['go']),
  turns({ trials, at, dials }) {
    const cycle = cycleOf(dials);
    return [`nest-${READINGS[cycle[at % cycle.length]](trials[at])}`];
  },
  // The rule is the one thing that cannot be seen. Which tiles fit it is read from their pips.
  secret: ({ trials, at, spells }) =>
    trials[at]
      .map(({ halves }) => halves)
      .filter(IS_OF_KIND[spells[0].rule])
      .map(idOf),
  plan(state) {
    const [from, to] = banks(state);
    const end = state.line.at(-1)?.[1] ?? from;
    const hand = state.pile.filter((tile) => !state.line.map(idOf).includes(idOf(tile)));
    const lines = linesTo(to, end, hand, fewestMoves(state) - state.line.length);
    // Off the way, any tile that fits leads on to the dead end.
    return (lines.length > 0 ? lines.map(([first]) => first) : hand.filter((tile) => tile.includes(end))).map(idOf);
  },
};

export default (state): string[] => JUDGES[state.task](state);

export function tilesOn(state): { id: string }[] {
  const lying = { plan: state.pile, secret: state.trials?.[state.at]?.map?.(({ halves }) => halves) };
  return (lying[state.task] ?? []).map((halves) => ({ id: idOf(halves) }));
}

/** The most tiles that must be followed in the head to see where a first tile leads. */
function lookAhead(end: number, tiles: number[][], most: number): number {
  const onward = most === 0 ? [] : tiles.filter((tile) => tile.includes(end));
  const after = (tile) =>
    lookAhead(
      tile[0] + tile[1] - end,
      tiles.filter((other) => other !== tile),
      most - 1,
    );
  return Math.max(0, ...onward.map((tile) => 1 + after(tile)));
}

const HELD_IN_MIND = {
  // The rule, and the share of the time for a tile that one second of deciding takes.
  stop: (_, { seconds }) => 1 + 1 / seconds,
  // Two rules. Without a sign, also whose turn it is, and in twos how often it has been used.
  turns: (_, dials) => 2 + (dials.sign ? 0 : Math.log2(cycleOf(dials).length)),
  // Whether each kind on show has been refused, and the kind that last worked.
  secret: ({ trials }) => trials[0].length + 1,
  // The tiles of a line that is tried in the head, and the number to be reached.
  plan: (state) => lookAhead(banks(state)[0], state.pile, fewestMoves(state)) + 1,
};

/** The things to hold in mind at once to answer without error, with time pressure as a fraction of one more. */
export const difficulty = (state, dials): number => HELD_IN_MIND[state.task](state, dials);
