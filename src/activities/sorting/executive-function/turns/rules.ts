import type { Random } from '../../../../tiles/random';
import { half, phrase, type Phrase } from '../../../../words/phrase';
import { span } from '../../../boards/counts';
import { atMost } from '../../../boards/dials';
import { tileIn, type Facing } from '../../../boards/facing';
import type { Action, Reply, Turn } from '../../../contract';
import { DIALS } from '../levels';
import { halvesPhrase } from '../naming';
import type { Task } from '../task';
import { endedBy, isLast, itemCount, roundLength, trialOf, type Trials } from '../trials';
import { numberBy, RULE_PAIRS, ruleAt, type HalfRule } from './halfRules';
import { nestsAcross } from './layout';

/** Each trial is a standing tile, top half first. */
export interface TurnsState extends Trials<Facing> {
  readonly task: 'turns';
  /** The numbers on the nests, from left to right. */
  readonly nests: readonly number[];
  /** Tiles were sorted by these rules on an earlier board. */
  readonly carriedOn: boolean;
  /** The tile has gone into its nest. */
  readonly sorted: boolean;
}

/** Multiples of four come first, so that a new board carries on the pattern of the last. */
const ROUNDS = [12, 8, 10, 6, 9, 7, 11, 13];
const SORTED_MS = 700;

export const nestFor = (number: number): string => `nest-${number}`;

export const rulePhrase = (rule: HalfRule): Phrase => phrase(`executiveFunction.say.turns.rule.${rule}`);

/** The order of the rules, for someone who has to keep it in mind. */
export function patternPhrase({ dials }: TurnsState): Phrase {
  const [first, second] = RULE_PAIRS[dials.rules];
  const pattern = dials.inTwos ? 'inTwos' : 'inTurn';
  return phrase(`executiveFunction.say.turns.${pattern}`, { first: rulePhrase(first), second: rulePhrase(second) });
}

function turn(state: TurnsState): Turn {
  const { dials, at, nests } = state;
  const rule = ruleAt(dials, at);
  const prompt = dials.sign
    ? phrase('executiveFunction.say.turns.match', { rule: rulePhrase(rule) })
    : patternPhrase(state);
  const inMind = !dials.sign;
  if (state.sorted)
    return isLast(state) ? { kind: 'done', prompt } : { kind: 'wait', prompt, inMind, ms: SORTED_MS, glance: true };
  const halves = trialOf(state);
  return {
    kind: 'choose',
    prompt,
    inMind,
    promptLook: { colored: dials.colored },
    tip: phrase('executiveFunction.say.turns.tip', { rule: rulePhrase(rule) }),
    status: halvesPhrase(halves),
    asked: `${rule} of ${halves.join(' over ')}`,
    shown: [tileIn(halves).id],
    choices: nests.map(nestFor),
    right: [nestFor(numberBy(rule, halves))],
  };
}

/** Until the rule first changes, there is no old one. */
function hasSwitched({ dials, at, carriedOn }: TurnsState): boolean {
  return carriedOn || span(0, at).some((earlier) => ruleAt(dials, earlier) !== ruleAt(dials, 0));
}

function step(state: TurnsState, action: Action): Reply<TurnsState> {
  if (state.sorted) return { state: action.kind === 'elapse' ? { ...state, at: state.at + 1, sorted: false } : state };
  const picked = state.nests.find((number) => action.kind === 'choose' && nestFor(number) === action.id);
  if (picked === undefined) return { state };
  const [rule, halves] = [ruleAt(state.dials, state.at), trialOf(state)];
  const wanted = numberBy(rule, halves);
  if (picked === wanted)
    return { state: { ...state, sorted: true }, response: { right: true }, ended: endedBy(state, { result: 'right' }) };
  // The two rules always name different halves, so the tile's other number is the other rule's answer.
  const byOldRule = halves.includes(picked) && hasSwitched(state);
  return {
    state,
    response: { right: false, error: byOldRule ? 'old-rule' : 'other' },
    feedback: phrase('executiveFunction.say.turns.lesson', { rule: rulePhrase(rule), number: half(wanted) }),
  };
}

/** Two different nests' numbers, so that the rules disagree and both have an answer. */
function standingTile(nests: readonly number[], random: Random): Facing {
  const [top, bottom] = random.shuffle(nests) as [number, number];
  return [top, bottom];
}

export const turns: Task<TurnsState> = {
  reports: 'old-rule-errors',
  fit: (dials, limits) => ({
    ...dials,
    choices: atMost(DIALS.choices, dials.choices, dials.range, nestsAcross(limits), limits.maxTiles),
  }),
  start(dials, random, setup) {
    const numbers = random.shuffle(span(1, dials.range));
    const nests = numbers.slice(0, dials.choices).sort((a, b) => a - b);
    const trials = Array.from({ length: roundLength(ROUNDS, dials, setup) }, () => standingTile(nests, random));
    const carriedOn = Boolean(setup.played?.length);
    return { task: 'turns', dials, nests, trials, carriedOn, at: 0, probe: setup.probe ?? false, sorted: false };
  },
  turn,
  step,
  // The second tile is the first that shows whether the sign stays.
  pictured: (state) => ({ ...state, at: Math.min(1, state.trials.length - 1) }),
  itemCount,
};
