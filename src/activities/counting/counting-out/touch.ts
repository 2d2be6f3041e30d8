import type { Random } from '../../../tiles/random';
import { phrase } from '../../../words/phrase';
import { span } from '../../boards/counts';
import type { Reply, Turn } from '../../contract';
import { withReason, type Errand } from '../../errands/errand';
import { pipKeys, type Card } from '../../errands/faces';
import { beatTurn, countAloud, numberSaid, word, type Beat } from '../../errands/lesson';
import type { QuestionState } from './questions';
import { colorApartFrom, faceToTouch } from './scatter';

/** Touch each pip once. */
export interface TouchState {
  readonly task: 'touch';
  readonly errand: Errand;
  /** One half. */
  readonly shown: readonly [Card];
  /** The pips that have been counted, by their keys, in order. */
  readonly touched: readonly string[];
  /** Counted pips are marked and take no second touch. Until a miss, keeping track of them is the task. */
  readonly marked: boolean;
  /** The last pip has been touched twice running, which is put down to a shaky finger once. */
  readonly bounced: boolean;
  readonly lesson: readonly Beat[];
  /** What is asked once all are counted. The touches then only lead up to it. */
  readonly question?: QuestionState;
}

export function touchBoard(errand: Errand, card: Card): TouchState {
  return { task: 'touch', errand, shown: [card], touched: [], marked: false, bounced: false, lesson: [] };
}

export function dealTouch(errand: Errand, range: number, random: Random): TouchState {
  const count = range - (random.float() < (range > 3 ? 0.5 : 0.2) ? 1 : 0);
  const face = faceToTouch(count, colorApartFrom([range - 1, range], random), random);
  return touchBoard(errand, { id: 'pips', faces: [face] });
}

export const untouched = ({ shown: [card], touched }: TouchState): string[] =>
  pipKeys(card).filter((key) => !touched.includes(key));

/** The odds against a child who keeps no track, and only never touches one pip twice running. Two pips test nothing. */
function oddsOfLuck(count: number): number {
  return Math.floor(span(1, count - 1).reduce((odds, left) => (odds * (count - 1)) / left, 1));
}

export function touchTurn(state: TouchState): Turn {
  const { errand, shown, marked, question } = state;
  const [beat] = state.lesson;
  if (beat) return beatTurn(beat);
  const [keys, right] = [pipKeys(shown[0]), untouched(state)];
  const prompt =
    marked && !question
      ? phrase('countingOut.say.touch.again')
      : withReason(errand, phrase(question ? 'countingOut.say.howMany.touch' : 'countingOut.say.touch.ask'));
  if (right.length === 0) return { kind: 'done', prompt };
  return {
    kind: 'choose',
    prompt,
    tip: phrase('countingOut.say.touch.tip'),
    asked: question?.asked ?? `touch ${keys.length}`,
    shown: [String(keys.length)],
    choices: marked ? right : keys,
    right,
  };
}

function touchAgain(state: TouchState, key: string): Reply<TouchState> {
  if (key === state.touched.at(-1) && !state.bounced) return { state: { ...state, bounced: true } };
  const keys = pipKeys(state.shown[0]);
  const lesson = [
    { say: phrase('countingOut.say.touch.already'), lit: [key] },
    { say: phrase('countingOut.say.touch.watch'), lit: [] },
    ...countAloud(keys),
  ];
  return {
    state: { ...state, touched: [], marked: true, bounced: false, lesson },
    response: { right: false, error: 'picked-again' },
  };
}

export function touch(state: TouchState, key: string): Reply<TouchState> {
  const keys = pipKeys(state.shown[0]);
  if (!keys.includes(key)) return { state };
  if (state.touched.includes(key)) return state.marked ? { state } : touchAgain(state, key);
  const touched = [...state.touched, key];
  const [counted, count] = [{ ...state, touched, bounced: false }, touched.length];
  if (count < keys.length) return { state: counted, feedback: numberSaid(count), effect: 'clack' };
  // The last number is heard out before the pips are covered.
  if (state.question) return { state: { ...counted, lesson: [{ say: numberSaid(count), lit: [] }] }, effect: 'clack' };
  return {
    state: counted,
    response: { right: true },
    ended: [{ result: 'right', answers: [String(count)], choices: oddsOfLuck(count) }],
    feedback: phrase('countingOut.say.touch.praise', { number: word(count) }),
  };
}
