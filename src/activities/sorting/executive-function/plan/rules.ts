import { hasNumber, otherHalf, withoutTile, type Tile } from '../../../../tiles/tile';
import { half, phrase } from '../../../../words/phrase';
import { atMost } from '../../../boards/dials';
import { tileIn, type Facing } from '../../../boards/facing';
import type { Action, Reply, Turn } from '../../../contract';
import { DIALS, type ExecutiveDials } from '../levels';
import type { Task } from '../task';
import { dealCrossing, leastRange, tilesAlong, type Crossing } from './deal';
import { splitFor } from './layout';

export interface PlanState extends Crossing {
  readonly task: 'plan';
  readonly dials: ExecutiveDials;
  /** The bridge so far, from the near bank. */
  readonly line: readonly Facing[];
  /** Every tile that was laid, those taken back included. */
  readonly moves: number;
}

const DEAD_END_MS = 1400;

export const fewestOf = ({ way }: PlanState): number => way.length - 1;
export const banksOf = ({ way }: PlanState): Facing => [way[0] as number, way.at(-1) as number];
export const openEnd = (state: PlanState): number => state.line.at(-1)?.[1] ?? banksOf(state)[0];

const inHand = ({ pile, line }: PlanState): Tile[] => line.map(tileIn).reduce(withoutTile, pile.map(tileIn));
const idsOf = (tiles: readonly Tile[]): string[] => tiles.map((tile) => tile.id);

/** How many of the bridge's tiles lie on the way. */
function onTheWay({ line, way }: PlanState): number {
  const wrong = line.findIndex(([, leadsTo], at) => leadsTo !== way[at + 1]);
  return wrong < 0 ? line.length : wrong;
}

export const isAcross = (state: PlanState): boolean => onTheWay(state) === fewestOf(state);

function turn(state: PlanState): Turn {
  const { dials, line, way } = state;
  if (isAcross(state)) return { kind: 'done', prompt: phrase('executiveFunction.say.plan.across') };
  const fitting = inHand(state).filter((tile) => hasNumber(tile, openEnd(state)));
  if (fitting.length === 0 || line.length === fewestOf(state))
    return { kind: 'wait', prompt: phrase('executiveFunction.say.plan.deadEnd'), ms: DEAD_END_MS };

  const [from, to] = banksOf(state);
  const astray = onTheWay(state) < line.length;
  const ids = idsOf(inHand(state));
  return {
    kind: 'choose',
    prompt: phrase('executiveFunction.say.plan.prompt', { from: half(from), to: half(to) }),
    promptLook: { colored: dials.colored },
    tip: phrase(astray ? 'executiveFunction.say.plan.astray' : 'executiveFunction.say.plan.tip'),
    status: phrase('executiveFunction.plan.status', {
      number: half(openEnd(state), true),
      left: fewestOf(state) - line.length,
    }),
    asked: `${from} to ${to} in ${fewestOf(state)}`,
    shown: ids,
    choices: ids,
    right: idsOf(astray ? fitting : tilesAlong(way).slice(line.length, line.length + 1)),
    astray,
    canUndo: line.length > 0,
  };
}

function lay(before: PlanState, tile: Tile): Reply<PlanState> {
  const end = openEnd(before);
  if (!hasNumber(tile, end)) {
    const feedback = phrase('executiveFunction.say.plan.misfit', { number: half(end) });
    return { state: before, response: { right: false, error: 'wrong-tile' }, feedback };
  }
  const laid: Facing = [end, otherHalf(tile, end)];
  const state = { ...before, line: [...before.line, laid], moves: before.moves + 1 };
  // A wrong turn looks and sounds like a right one. It is judged when it is taken back.
  if (onTheWay(state) < state.line.length) return { state, effect: 'clack' };
  if (!isAcross(state)) return { state, response: { right: true }, effect: 'clack' };
  const shown = idsOf(state.pile.map(tileIn));
  const item = { shown, choices: shown.length, answers: idsOf(tilesAlong(state.way)) };
  const values = { 'extra-moves': state.moves - fewestOf(state) };
  return { state, response: { right: true }, ended: [{ ...item, result: 'right', values }] };
}

/** A bridge that needed a tile taken back was not planned at the first try, so the record gets a wrong response. */
function keepOnly(state: PlanState, tiles: number): Reply<PlanState> {
  const first = state.line[tiles];
  if (!first) return { state };
  const givenUp = { choice: tileIn(first).id, right: false, error: 'other' } as const;
  return { state: { ...state, line: state.line.slice(0, tiles) }, givenUp, effect: 'clack' };
}

function step(state: PlanState, action: Action): Reply<PlanState> {
  if (action.kind === 'undo') return keepOnly(state, state.line.length - 1);
  if (action.kind === 'elapse') return keepOnly(state, onTheWay(state));
  const tile = inHand(state).find(({ id }) => action.kind === 'choose' && id === action.id);
  return tile ? lay(state, tile) : { state };
}

export const plan: Task<PlanState> = {
  reports: 'extra-moves',
  fit(dials, limits) {
    const fitting = DIALS.pile.filter((pile) => pile === DIALS.pile[0] || splitFor(pile, limits).fits);
    const pile = atMost(fitting, dials.pile, limits.maxTiles);
    return { ...dials, pile, range: Math.max(dials.range, leastRange(pile)) };
  },
  start: (dials, random) => ({
    task: 'plan',
    dials,
    ...dealCrossing(dials.pile, dials.range, random),
    line: [],
    moves: 0,
  }),
  turn,
  step,
};
