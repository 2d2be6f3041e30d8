import { includesTile, sameTile, tileOf, type Tile } from '../../tiles/tile';
import { phrase, type Phrase } from '../../words/phrase';
import type { Activity, ChooseTurn, Reply, Turn } from '../contract';
import { deal, type Deal } from './deal';
import { fit } from './layout';
import { DIALS, LEVELS, type SortingDials } from './levels';
import { kit } from './realTiles';
import { belongs, nestNotation, type Nest } from './nests';
import { errorOf, lesson, nestPhrase, tileInTermsOf } from './teaching';

export interface SortingState extends Deal {
  readonly dials: SortingDials;
  readonly seed: number;
  readonly round: number;
  /** The tile at each place on the tray, or `null`. A tile that is still waiting takes the next place to come free. */
  readonly offered: readonly (Tile | null)[];
  readonly sorted: readonly Tile[];
  /** With several nests one tile is always in hand, so that a switch user needs one pick for it and not two. */
  readonly held?: Tile;
  /** After a miss the tile stays in hand, so that the miss is filed under it. */
  readonly missed: boolean;
}

export const nestId = (index: number): string => `nest-${index}`;

export const nestsOf = (state: SortingState): readonly Nest[] => state.rounds[state.round] ?? [];

const MOST_GUESSES = 3;

/** A hidden rule is found by trying it, so the first few tiles count neither for nor against. */
function isGuess({ dials, sorted, tiles }: SortingState): boolean {
  return dials.rule === 'hidden' && sorted.length < Math.min(MOST_GUESSES, tiles.length / 2);
}

const onTray = (state: SortingState): Tile[] => state.offered.filter((tile) => tile !== null);

export function toSort(state: SortingState): Tile[] {
  return state.tiles.filter((tile) => nestsOf(state).some((nest) => belongs(tile, nest)));
}

function startRound(state: Deal & Pick<SortingState, 'dials' | 'seed'>, round: number): SortingState {
  const offered = state.tiles.slice(0, state.dials.tiles);
  return { ...state, round, offered, sorted: [], missed: false, held: state.dials.nests > 1 ? offered[0] : undefined };
}

function promptOf(state: SortingState, nests: readonly Nest[]): Phrase {
  const [nest] = nests;
  if (state.dials.rule === 'hidden') return phrase('sorting.say.hidden');
  if (!nest) throw new RangeError('A board has at least one nest');
  if (nests.length > 1) {
    const how = phrase(`sorting.say.by.${nest.length > 1 ? 'both' : nest[0].kind}`);
    return state.round > 0 ? phrase('sorting.say.newRule', { how }) : how;
  }
  if (nest[0].kind !== 'doubles') return phrase('sorting.say.pickOut', { what: nestPhrase(nest) });
  const model = [2, 1, 3, 4, 5]
    .map((number) => tileOf(number, number))
    .find((tile) => !includesTile(state.tiles, tile));
  return phrase('sorting.say.pickDoubles', { tile: { tile: model ?? tileOf(6, 6) } });
}

/** A total is written on its nest, so it is said too. */
function spokenNests(nests: readonly Nest[]): ChooseTurn['spoken'] {
  const written = nests.flat().some(({ kind }) => kind === 'total' || kind === 'parity');
  return written ? nests.map((nest, index) => ({ id: nestId(index), say: nestPhrase(nest) })) : [];
}

function turn(state: SortingState): Turn {
  const { held, dials } = state;
  const nests = nestsOf(state);
  const condition = (nests[0] as Nest)[0];
  const prompted = { prompt: promptOf(state, nests), promptLook: { colored: condition.kind !== 'number' } };
  if (state.sorted.length === toSort(state).length)
    return { ...prompted, kind: state.round + 1 < state.rounds.length ? 'wait' : 'done' };

  const tiles = onTray(state);
  const ids = tiles.map((tile) => tile.id);
  const rule = nests.map(nestNotation).join(' | ');
  const tipKind = dials.rule === 'both' ? 'both' : condition.kind;
  const question = { ...prompted, kind: 'choose', tip: phrase(`sorting.say.tip.${tipKind}`), shown: ids } as const;
  if (!held) {
    const right = tiles.filter((tile) => belongs(tile, nests[0] as Nest)).map((tile) => tile.id);
    return { ...question, choices: ids, right, asked: rule };
  }
  const tools = state.missed ? [held.id] : ids;
  return {
    ...question,
    choices: [...nests.map((_, index) => nestId(index)), ...tools],
    // The tile in hand is no wrong choice: dragging starts with it.
    right: [nestId(nests.findIndex((nest) => belongs(held, nest))), held.id],
    tools,
    spoken: dials.rule === 'hidden' ? [] : spokenNests(nests),
    status: phrase('sorting.inHand', { tile: tileInTermsOf(held, condition) }),
    asked: `${held.id} into ${rule}`,
  };
}

function putAway(state: SortingState, tile: Tile, choice: string): Reply<SortingState> {
  const sorted = [...state.sorted, tile];
  const waiting = state.tiles.find((other) => !includesTile(sorted, other) && !includesTile(state.offered, other));
  const offered = state.offered.map((other) => (sameTile(other, tile) ? (waiting ?? null) : other));
  const held = state.held && state.tiles.find((other) => includesTile(offered, other));
  return {
    state: { ...state, sorted, offered, held, missed: false },
    response: { right: true },
    ended: [{ result: 'right', ...(state.held && { answers: [choice] }), ...(isGuess(state) && { guess: true }) }],
  };
}

function choose(state: SortingState, id: string): Reply<SortingState> {
  const nests = nestsOf(state);
  const touched = onTray(state).find((tile) => tile.id === id);
  if (state.held && touched) return { state: { ...state, held: touched } };

  const tile = state.held ?? touched;
  const tried = state.held ? nests.find((_, index) => nestId(index) === id) : nests[0];
  if (!tile || !tried) return { state };
  if (belongs(tile, tried)) return putAway(state, tile, id);

  const home = nests.find((nest) => belongs(tile, nest));
  const hidden = state.dials.rule === 'hidden';
  return {
    state: { ...state, missed: true },
    response: { right: false, ...(hidden ? { error: 'other' } : errorOf(tile, tried, home)) },
    feedback: hidden ? phrase('sorting.say.notThere') : lesson(tile, tried, home),
  };
}

export const sorting: Activity<SortingDials, SortingState> = {
  id: 'sorting',
  skills: ['visual-discrimination', 'color-recognition', 'mental-math', 'executive-function', 'process-skills'],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { kit },
  clutter: ({ clutter }) => clutter,
  tests: ({ rule }) => (rule === 'color' ? ['color'] : rule === 'doubles' ? ['form'] : ['number']),
  supports: ({ numerals, rule }) => (numerals && rule !== 'color' ? ['numerals'] : []),
  fit,
  start: (dials, random) => startRound({ ...deal(dials, random), dials, seed: random.int(0, 1e9) }, 0),
  turn,
  step(state, action) {
    if (action.kind === 'elapse') return { state: startRound(state, state.round + 1), effect: 'clack' };
    return action.kind === 'choose' ? choose(state, action.id) : { state };
  },
  itemCount: (state) => toSort(state).length * state.rounds.length,
};
