import { phrase, type Phrase } from '../../../words/phrase';
import { tileIn } from '../../boards/facing';
import type { ItemResult, Reply, Turn } from '../../contract';
import { henName } from '../../errands/errand';
import { pipKeys } from '../../errands/faces';
import { countAloud, word, type Beat } from '../../errands/lesson';
import { cardOf, laidCount, openTile, tilesIn, YARD, type Laid, type Move, type PlayState } from './state';

const joined = (first: Phrase, then: Phrase): Phrase => phrase('firstGame.say.joined', { first, then });

export const isChosen = ({ by, kind }: Move): boolean => by === 'child' && kind !== 'lay';

const rightChoice = ({ kind, tile }: Move): string => (kind === 'draw' ? YARD : tile.id);

/** What the last move calls for, as at the real table. */
function callOf(state: PlayState): Phrase | undefined {
  const { table, moves, at, dials } = state;
  const last = moves[at - 1];
  const laid = laidCount(state);
  const { as, facing } = table[laid - 1] as Laid;
  const number = word(facing[0]);
  if (last?.kind === 'draw') return undefined;
  if (as === 'double') return phrase('firstGame.say.chickie', { number });
  if (as === 'toe' && table[laid]?.as !== 'toe') return phrase('firstGame.say.chickenFoot');
  return last && dials.task === 'line' ? phrase('firstGame.say.alike', { number }) : undefined;
}

function questionOf(state: PlayState): Phrase {
  const { dials, table, moves, at, errand, misses } = state;
  const [move, hen] = [moves[at], henName(errand.hen)];
  const next = table[laidCount(state)];
  if (!move) {
    if (dials.task !== 'round') return phrase(`firstGame.say.${dials.task === 'foot' ? 'dance' : 'home'}`, { hen });
    return phrase(`firstGame.say.out.${(moves.at(-1) as Move).by}`, { hen });
  }
  if (move.by === 'hen') return phrase(`firstGame.say.${move.kind === 'draw' ? 'henDraws' : 'henPlays'}`, { hen });
  if (move.kind === 'lay') return phrase('firstGame.say.drawnFits');
  // Whether she has to draw is hers to find out, so both kinds of turn are put alike.
  if (dials.task === 'round') {
    const isTold = misses === 0 && moves.slice(0, at).some(isChosen);
    return phrase(`firstGame.say.${next?.as === 'toe' ? 'yourToe' : isTold ? 'again' : 'yourTurn'}`);
  }
  if (dials.task === 'foot') return phrase(`firstGame.say.toes.${at as 0 | 1 | 2}`);
  return phrase(at === 0 ? 'firstGame.say.fits' : 'firstGame.say.next');
}

function promptOf(state: PlayState): Phrase {
  const { dials, at, misses, errand } = state;
  const reason = phrase(dials.task === 'round' ? 'firstGame.say.playWith' : 'firstGame.say.walk', {
    hen: henName(errand.hen),
  });
  const [call, question] = [callOf(state), questionOf(state)];
  if (misses > 0) return question;
  if (call) return joined(call, question);
  return at === 0 ? phrase('errands.say.withReason', { reason, question }) : question;
}

export function playTurn(state: PlayState): Turn {
  const { dials, table, moves, at } = state;
  const [move, prompt] = [moves[at], promptOf(state)];
  if (!move) return { kind: 'done', prompt };
  if (!isChosen(move)) return { kind: 'wait', prompt };
  const { as, facing } = table[laidCount(state)] as Laid;
  const shown = tilesIn(move.hand).map(({ id }) => id);
  const drawing = dials.task === 'round';
  return {
    kind: 'choose',
    prompt,
    tip: phrase(drawing ? 'firstGame.say.tipOrDraw' : 'firstGame.say.tip', { number: word(facing[0]) }),
    asked: move.kind === 'draw' ? 'draw' : `${as === 'toe' ? 'toe' : 'end'} ${facing[0]}`,
    shown,
    choices: drawing ? [...shown, YARD] : shown,
    right: [rightChoice(move)],
  };
}

/** The open end is counted aloud, and then she hears what to do about it. */
function lessonFor(state: PlayState, move: Move): Beat[] {
  const { facing, as } = state.table[openTile(state.table, laidCount(state))] as Laid;
  const keys = pipKeys(cardOf(tileIn(facing), state), facing[1] < facing[0] ? 0 : 1);
  const moral = move.kind === 'draw' ? 'mustDraw' : as === 'double' ? 'footNeeds' : 'endNeeds';
  return [...countAloud(keys), { say: phrase(`firstGame.say.${moral}`, { number: word(facing[1]) }), lit: keys }];
}

/** A child may never think of drawing, so the yard does not count among the ways of missing a tile. */
function resultOf(move: Move): ItemResult {
  return {
    result: 'right',
    answers: [rightChoice(move)],
    choices: move.kind === 'draw' ? 2 : tilesIn(move.hand).length,
  };
}

export function makeMove(state: PlayState): Reply<PlayState> {
  const move = state.moves[state.at];
  if (!move) return { state };
  return { state: { ...state, at: state.at + 1, misses: 0 }, effect: move.kind === 'draw' ? 'cluck' : 'clack' };
}

export function choosePlay(state: PlayState, id: string): Reply<PlayState> {
  const move = state.moves[state.at] as Move;
  if (id === rightChoice(move)) return { ...makeMove(state), response: { right: true }, ended: [resultOf(move)] };
  const picked = tilesIn(move.hand).find((tile) => tile.id === id);
  const near = picked && move.ends.some((end) => [picked.low, picked.high].some((one) => Math.abs(one - end) === 1));
  return {
    state: { ...state, lesson: lessonFor(state, move) },
    response: { right: false, error: near ? 'one-pip-off' : 'other' },
  };
}
