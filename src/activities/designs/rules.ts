import { phrase } from '../../words/phrase';
import { reversed, tileIn, type Facing } from '../boards/facing';
import type { FlatTile, Square } from '../boards/flatDesign';
import { READY } from '../boards/remembering';
import type { Activity, ChooseTurn, Reply, Turn } from '../contract';
import { fit } from './layout';
import { DIALS, LEVELS, type DesignDials } from './levels';
import { kit } from './realTiles';
import { includesSquare, sameSquare, squareId } from './squares';
import { findTile, idOf, needsTurning, onTray, openSquares, start, toLay, type DesignState } from './state';
import { promptOf, squareOfHalf, tipOf, TRAY_FIRST, WRONG_TILE, wrongPlace, wrongTurn, type Miss } from './teaching';

// A tile is laid in up to three presses, each judged: the tile, a square for one half, and a square for the other.

const halfOn = ({ halves, squares }: FlatTile, square: Square): number =>
  halves[sameSquare(squares[0], square) ? 0 : 1];

function choicesOf(state: DesignState): Pick<ChooseTurn, 'choices' | 'right' | 'tools' | 'tooSoon'> {
  const { held, pivot } = state;
  const tray = onTray(state).map(idOf);
  const wanted = held && findTile(state.copy, held);
  if (!wanted) return { choices: tray, right: toLay(state).map(({ halves }) => idOf(halves)), tooSoon: TRAY_FIRST };

  const open = openSquares(state);
  const first = squareOfHalf(wanted, held[0]);
  const own = [first, ...wanted.squares.filter((square) => !sameSquare(square, first))];
  const [squares, right] = [open.map(squareId), own.filter((square) => includesSquare(open, square)).map(squareId)];
  // The tile in hand counts as right, so that errorless play does not dim it.
  if (!pivot) return { choices: [...squares, ...tray], right: [...right, idOf(held)], tools: tray };
  if (!needsTurning(state, held)) return { choices: squares, right };
  return {
    choices: [...squares, 'turn'],
    right: halfOn(wanted, pivot) === held[0] ? right : ['turn'],
    tools: ['turn'],
  };
}

function turn(state: DesignState): Turn {
  const { dials, model, held } = state;
  const prompted = { prompt: promptOf(state), promptLook: { colored: dials.colored } };
  if (toLay(state).length === 0) return { kind: 'done', ...prompted };
  const question = {
    kind: 'choose',
    ...prompted,
    tip: tipOf(state),
    asked: `${dials.task} ${model.tiles.map(({ halves }) => idOf(halves)).join(' ')}`,
    shown: onTray(state).map(idOf),
  } as const;
  // Looking lasts as long as the person likes, so a break spoils nothing yet, and no cue may come unasked.
  if (state.studying) {
    const spoken = [{ id: READY, say: phrase('runner.say.readyTip') }];
    return { ...question, choices: [READY], right: [READY], spoken, betweenItems: true, quiet: true };
  }
  return {
    ...question,
    ...choicesOf(state),
    inMind: dials.task === 'memory',
    status: held && phrase('designs.inHand', { tile: { tile: tileIn(held) } }),
  };
}

function missed(state: DesignState, { error, lesson }: Miss): Reply<DesignState> {
  return { state, response: { right: false, error }, feedback: lesson };
}

function lay(state: DesignState, { halves, squares }: FlatTile): Reply<DesignState> {
  const laid = { ...state, laid: [...state.laid, idOf(halves)], held: undefined, pivot: undefined };
  const asked = `${state.dials.task} ${halves.join('-')} at ${squares.map(squareId).join('-')}`;
  // A guess has to hit both the tile and its place, which is two squares.
  const places = Math.ceil(openSquares({ ...state, pivot: undefined }).length / 2);
  const choices = onTray(state).length * places;
  return {
    state: laid,
    response: { right: true, choice: idOf(halves) },
    ended: [{ result: 'right', asked, answers: [idOf(halves)], choices }],
  };
}

function pickUp(state: DesignState, tile: Facing): Reply<DesignState> {
  if (!findTile(state.copy, tile)) return missed({ ...state, held: undefined }, WRONG_TILE);
  return { state: { ...state, held: tile }, effect: 'clack' };
}

/** Either of the tile's squares will do, since a dragged tile is held by either half. */
function putFirstHalf(state: DesignState, wanted: FlatTile, held: Facing, pivot: Square): Reply<DesignState> {
  if (!includesSquare(wanted.squares, pivot)) return missed(state, wrongPlace(state, wanted, held, pivot));
  if (needsTurning(state, held)) return { state: { ...state, pivot }, effect: 'clack' };
  const begun = { ...state, pivot, held: halfOn(wanted, pivot) === held[0] ? held : reversed(held) };
  return openSquares(begun).length > 1 ? { state: begun, effect: 'clack' } : lay(state, wanted);
}

function choose(state: DesignState, id: string): Reply<DesignState> {
  const { held, pivot } = state;
  if (state.studying) return { state: id === READY ? { ...state, studying: false } : state };
  if (toLay(state).length === 0 || !choicesOf(state).choices.includes(id)) return { state };
  const tile = onTray(state).find((halves) => idOf(halves) === id);
  if (tile) return pickUp(state, tile);

  const wanted = held && findTile(state.copy, held);
  if (!wanted) return { state };
  const square = openSquares(state).find((open) => squareId(open) === id);
  if (!square) return { state: { ...state, held: reversed(held) }, effect: 'clack' };
  if (!pivot) return putFirstHalf(state, wanted, held, square);
  // With the wrong half down no square can be right, so the tile goes back into the hand.
  if (halfOn(wanted, pivot) !== held[0]) return missed({ ...state, pivot: undefined }, wrongTurn(wanted, pivot));
  return includesSquare(wanted.squares, square) ? lay(state, wanted) : missed(state, wrongTurn(wanted, pivot));
}

export const designs: Activity<DesignDials, DesignState> = {
  id: 'designs',
  skills: ['spatial-relations'],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { kit },
  tests: ({ task }) => (task === 'memory' ? ['form', 'memory'] : ['form']),
  fit,
  start,
  turn,
  step: (state, action) => (action.kind === 'choose' ? choose(state, action.id) : { state }),
  itemCount: ({ tray, dials }) => tray.length - dials.spare,
};
