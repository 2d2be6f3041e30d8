import { phrase, type Phrase } from '../../words/phrase';
import type { ChooseTurn, Turn } from '../contract';
import { PRAISE } from '../boards/praise';
import { numberSaid, word } from '../errands/lesson';
import { isItem, isShared, moveOf, moverOf, type Move, type RaceState } from './race';

export const FLIP = 'flip';
export const HOP = 'hop';
export const DONE = 'done';
export const squareId = (square: number): string => `square-${square}`;

/** A seat that has only a number for a name is "Player 2". */
export function nameOf({ racers }: RaceState, seat: 0 | 1): Phrase | string {
  const name = racers[seat].name.trim();
  return /^\d?$/.test(name) ? phrase('race.say.player', { number: word(seat + 1) }) : name;
}

export const landingQuestion = (from: number): Phrase =>
  from === 0 ? phrase('race.say.landFromStart') : phrase('race.say.land', { from: word(from) });

export const askedOf = ({ task, from, to }: Move): string =>
  task === 'land' ? `land ${from}+${to - from} ${to}` : `hop ${to - from}`;

/** How the race stands for someone who plays the computer. */
function standingOf({ racers: [own, rival], squares, first }: RaceState): Phrase {
  if (squares - own.at <= 2) return phrase('race.say.standing.near');
  // Said at every turn, it would wear thin.
  if (own.moves.length % 2 === 0) return phrase('race.say.standing.turn');
  if (first === 1) return phrase('race.say.standing.cheered');
  return phrase(`race.say.standing.${own.at === rival.at ? 'level' : own.at > rival.at ? 'ahead' : 'behind'}`);
}

function runningPrompt(state: RaceState): Phrase {
  const { at, computer, dials, moves } = moverOf(state);
  if (at > moveOf(state).from)
    return computer && dials.task === 'land' ? phrase('race.say.friendLands', { number: word(at) }) : numberSaid(at);
  if (computer) return phrase('race.say.friend');
  return phrase(isItem(state) ? (PRAISE[moves.length % PRAISE.length] ?? PRAISE[0]) : 'race.say.dash');
}

function flipPrompt(state: RaceState): Phrase {
  if (isShared(state)) return phrase('race.say.turnOf', { player: nameOf(state, state.mover) });
  if (moverOf(state).at === 0) return phrase('race.say.start', { goal: phrase(`race.say.goal.${state.errand.thing}`) });
  return phrase('race.say.yourTurn', { standing: standingOf(state) });
}

function result(state: RaceState): Phrase {
  if (isShared(state)) return phrase('race.say.over.shared', { player: nameOf(state, state.first ?? 0) });
  return phrase(state.first === 0 ? 'race.say.over.first' : 'race.say.over.second');
}

type Question = Pick<ChooseTurn, 'prompt' | 'tip' | 'choices' | 'right' | 'spoken'>;

function question(state: RaceState): Question {
  const { at } = moverOf(state);
  const { task, from, to, among } = moveOf(state);
  if (task === 'land')
    return {
      prompt: landingQuestion(from),
      tip: phrase('race.say.tip.land'),
      choices: among.map(squareId),
      right: [squareId(to)],
      spoken: among.map((square) => ({ id: squareId(square), say: numberSaid(square) })),
    };
  const how = task === 'stop' ? 'hopAndStop' : from === 0 ? 'firstHop' : 'hop';
  return {
    // What is said at each hop is the square's number, and never the count of hops.
    prompt: at > from ? numberSaid(at) : phrase(`race.say.${how}`, { number: word(to - from) }),
    tip: phrase(`race.say.tip.${task}`),
    choices: task === 'stop' && at > from ? [HOP, DONE] : [HOP],
    right: [at < to ? HOP : DONE],
  };
}

export function turn(state: RaceState): Turn {
  const { stage, counted, mover: seat } = state;
  if (stage === 'over') return { kind: 'done', prompt: result(state), endsRun: isShared(state) };
  const move = moveOf(state);
  if (counted !== undefined) {
    const prompt = counted === 0 ? phrase('race.say.countOn') : numberSaid(move.from + counted);
    return { kind: 'wait', prompt, brief: true, seat };
  }
  if (stage === 'running')
    return { kind: 'wait', prompt: runningPrompt(state), brief: moverOf(state).at < move.to, seat };
  const record = { kind: 'choose', seat, asked: askedOf(move), shown: [move.halves.join('-')] } as const;
  const noItem = { betweenItems: true, unscored: true };
  if (stage === 'play') return { ...record, ...question(state), ...(!isItem(state) && noItem) };
  return {
    ...record,
    ...noItem,
    prompt: flipPrompt(state),
    tip: phrase('race.say.tip.flip'),
    choices: [FLIP],
    right: [FLIP],
  };
}
