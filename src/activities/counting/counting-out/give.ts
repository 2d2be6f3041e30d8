import type { Random } from '../../../tiles/random';
import { phrase } from '../../../words/phrase';
import { span } from '../../boards/counts';
import type { ItemResult, Reply, Setup, Turn } from '../../contract';
import { withReason, type Errand } from '../../errands/errand';
import { pipKeys, type Card, type Face, type Pip } from '../../errands/faces';
import { beatTurn, countAloud, numberSaid, sayOfAll, word, wrongNumber, type Beat } from '../../errands/lesson';
import { colorApartFrom, inCountingOrder, lookOfPips, scatteredFace } from './scatter';

export const [ADD, BACK, DONE] = ['add', 'back', 'done'] as const;

const BEYOND_SHARE = 0.2;
const TOP = 9;
/** There are always at least this many pips too many. */
const SPARE = 3;
/** From this many misses, each pip's place is outlined and nothing can go wrong. */
const MISSES_TO_OUTLINE = 2;

/** Give N: put that many pips on a blank half, and say done. */
export interface GiveState extends Pick<Face, 'thing'> {
  readonly task: 'give';
  readonly errand: Errand;
  readonly wanted: number;
  /** How many numbers the level asks for, each as often as the others. */
  readonly numbers: number;
  /** It asks for one more than the level does, to see whether the level's top number is given for any large one. */
  readonly beyond: boolean;
  /** All the pips that there are to give, in the order in which they come, each where it will lie. */
  readonly supply: readonly Pip[];
  /** How many of them are on the half. */
  readonly given: number;
  /** A worked example, whose pips are counted aloud as they come. */
  readonly example: boolean;
  readonly misses: number;
  readonly lesson: readonly Beat[];
  readonly ended: boolean;
}

export function dealGive(
  errand: Errand,
  range: number,
  random: Random,
  { probe, example = false }: Pick<Setup, 'probe' | 'example'> = {},
): GiveState {
  const numbers = span(range - (range > 6 ? 3 : 2), range);
  const beyond = range < TOP && !probe && !example && random.float() < BEYOND_SHARE;
  const color = colorApartFrom([...numbers, range + 1], random);
  const { pips } = scatteredFace(range > 5 ? TOP + SPARE : TOP, color, random);
  return {
    task: 'give',
    errand,
    wanted: beyond ? range + 1 : random.pick(numbers),
    numbers: numbers.length,
    beyond,
    supply: random.shuffle(pips),
    ...lookOfPips(errand, random),
    given: 0,
    example,
    misses: 0,
    lesson: [],
    ended: false,
  };
}

/** The half as it is seen. */
export const givenCard = ({ supply, given, thing }: GiveState): Card => ({
  id: 'given',
  faces: [{ pips: supply.slice(0, given), thing }],
});

export const isOutlined = ({ misses }: GiveState): boolean => misses >= MISSES_TO_OUTLINE;

export function giveTurn(state: GiveState): Turn {
  const { errand, wanted, given, misses } = state;
  const [beat] = state.lesson;
  if (beat) return beatTurn(beat);
  const number = word(wanted);
  const ask = phrase('countingOut.say.give.ask', { number });
  if (state.ended && misses > 0 && state.beyond)
    return { kind: 'done', prompt: phrase('countingOut.say.give.there', { number }) };
  const next = given < wanted ? ADD : given > wanted ? BACK : DONE;
  const tip = phrase(`countingOut.say.give.tip.${next}`, { number });
  // Nothing else tells a beginner what the hen's button is for.
  const prompt = state.example && next === DONE ? tip : misses > 0 ? ask : withReason(errand, ask);
  if (state.ended) return { kind: 'done', prompt };
  return {
    kind: 'choose',
    prompt,
    tip,
    asked: `give ${wanted}`,
    shown: [],
    choices: isOutlined(state) ? [next] : given > 0 ? [ADD, BACK, DONE] : [ADD],
    right: [next],
    ...(given === 0 && { tooSoon: { ids: [DONE], reminder: tip } }),
  };
}

/** Counts the pips as they lie, and not as they came. */
function countGiven(state: GiveState): Beat[] {
  const card = givenCard(state);
  const keyed = pipKeys(card).map((key, at) => ({ key, ...(state.supply[at] as Pip) }));
  return countAloud(keyed.sort(inCountingOrder).map(({ key }) => key));
}

function resultOf({ wanted, numbers, beyond }: GiveState, result: ItemResult['result']): ItemResult[] {
  return [{ result, answers: [String(wanted)], choices: numbers, ...(beyond && { guess: true }) }];
}

function handOver(state: GiveState): Reply<GiveState> {
  const { wanted, given } = state;
  const number = word(wanted);
  if (given === wanted)
    return {
      state: { ...state, ended: true },
      response: { right: true },
      ended: resultOf(state, 'right'),
      feedback: phrase('countingOut.say.give.praise', { number }),
    };
  const missed = { ...state, misses: state.misses + 1 };
  const response = { ...wrongNumber(wanted, given), choice: String(given) };
  if (state.beyond) {
    // She was not expected to know it, so it is made for her and not asked again.
    const made = { ...missed, given: wanted, ended: true };
    const lesson = [{ say: phrase('countingOut.say.give.together', { number }), lit: [] }, ...countGiven(made)];
    return { state: { ...made, lesson }, response, ended: resultOf(state, 'missed') };
  }
  const say = phrase(`countingOut.say.give.${given > wanted ? 'tooMany' : 'tooFew'}`, { given: word(given), number });
  const lesson = [...countGiven(state), sayOfAll(say, pipKeys(givenCard(state)))];
  return { state: { ...missed, lesson }, response };
}

function laid(state: GiveState, given: number): Reply<GiveState> {
  // The counting is hers, until she has missed.
  const feedback = (state.misses > 0 || state.example) && given > 0 ? numberSaid(given) : undefined;
  return { state: { ...state, given }, effect: 'clack', feedback };
}

export function give(state: GiveState, id: string): Reply<GiveState> {
  const { given, supply } = state;
  // Asking the empty bowl for more is handing over all that there is.
  if (id === ADD) return given < supply.length ? laid(state, given + 1) : handOver(state);
  if (given === 0) return { state };
  if (id === BACK) return laid(state, given - 1);
  return id === DONE ? handOver(state) : { state };
}

/** After a lesson the half is blank again. */
export function giveElapse(state: GiveState): GiveState {
  const lesson = state.lesson.slice(1);
  return { ...state, lesson, given: lesson.length > 0 || state.ended ? state.given : 0 };
}
