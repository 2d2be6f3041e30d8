import { phrase } from '../../../../words/phrase';
import { FEWEST_CHOICES } from '../../../boards/arrange';
import { tileIn } from '../../../boards/facing';
import { mostThatFit } from '../../../boards/split';
import type { Action, Reply, Turn } from '../../../contract';
import type { Task } from '../task';
import { endedBy, isLast, itemCount, trialOf, type Trials } from '../trials';
import { dealOffers, dealSpells, kindsOf, MARKS, PROBE_STAY, type Kind, type Offer, type Spell } from './deal';
import { errorOf, isGuess, learn, type Knowledge } from './knowledge';
import { splitFor } from './layout';

export interface SecretState extends Trials<readonly Offer[]> {
  readonly task: 'secret';
  /** The spell in force comes first. */
  readonly spells: readonly Spell[];
  /** Right picks in a row by the rule in force. */
  readonly streak: number;
  readonly known: Knowledge;
  /** The kind that was picked, while the chest gives its answer. */
  readonly picked?: Kind;
}

const VERDICT_MS = 1100;
/** More than a probe can need: it stops once the second rule has been found and kept. */
const MOST_PROBE_TRIALS = 16;

export const ruleOf = ({ spells }: SecretState): Kind => (spells[0] as Spell).rule;

export const idOf = ({ halves }: Offer): string => tileIn(halves).id;

function turn(state: SecretState): Turn {
  const prompt = phrase('executiveFunction.say.secret.prompt');
  if (state.picked)
    return isLast(state) ? { kind: 'done', prompt } : { kind: 'wait', prompt, inMind: true, ms: VERDICT_MS };
  const offers = trialOf(state);
  return {
    kind: 'choose',
    prompt,
    inMind: true,
    tip: phrase('executiveFunction.say.secret.tip'),
    asked: `secret ${ruleOf(state)}`,
    shown: offers.map(idOf),
    choices: offers.map(idOf),
    right: offers.filter(({ kind }) => kind === ruleOf(state)).map(idOf),
  };
}

function nextTrial(state: SecretState): SecretState {
  const next = { ...state, at: state.at + 1, picked: undefined };
  if (state.streak < (state.probe ? PROBE_STAY : (state.spells[0] as Spell).stay)) return next;
  return {
    ...next,
    spells: state.spells.slice(1),
    streak: 0,
    known: { open: kindsOf(state.dials), former: ruleOf(state) },
  };
}

function pick(before: SecretState, picked: Kind): Reply<SecretState> {
  const { known, probe, at } = before;
  const right = picked === ruleOf(before);
  const streak = right ? before.streak + 1 : 0;
  const probed = probe && known.former !== undefined && streak === PROBE_STAY;
  const trials = probed ? before.trials.slice(0, at + 1) : before.trials;
  const state = { ...before, trials, picked, streak, known: learn(known, picked, right) };
  // Keeping to a kind that has just worked is no guess.
  const guess = isGuess(known, picked) && !(right && before.streak > 0);
  const response = right || guess ? { right } : { right, error: errorOf(known, picked) };
  return {
    state,
    // In a probe a wrong guess would count against the one item.
    ...(!(probe && guess && !right) && { response }),
    ended: endedBy(state, { result: right ? 'right' : 'missed', ...(guess && { guess }) }),
    ...(!right && { feedback: phrase('executiveFunction.say.secret.refused') }),
  };
}

function step(state: SecretState, action: Action): Reply<SecretState> {
  if (state.picked) return { state: action.kind === 'elapse' ? nextTrial(state) : state };
  const offer = trialOf(state).find((one) => action.kind === 'choose' && idOf(one) === action.id);
  return offer ? pick(state, offer.kind) : { state };
}

export const secret: Task<SecretState> = {
  reports: 'old-rule-errors',
  fit: (dials, limits) => ({
    ...dials,
    range: Math.max(dials.range, MARKS.five),
    choices: mostThatFit(
      Math.min(dials.choices, limits.maxTiles),
      FEWEST_CHOICES,
      (choices) => splitFor(choices, limits).fits,
    ),
  }),
  // A new board would lose the rule, so one board is the whole run.
  start(dials, random, { probe = false, itemsLeft = dials.items }) {
    const length = probe ? MOST_PROBE_TRIALS : itemsLeft;
    const spells = dealSpells(length, dials, random);
    const trials = Array.from({ length }, () => dealOffers(dials, random));
    return { task: 'secret', dials, trials, at: 0, probe, spells, streak: 0, known: { open: kindsOf(dials) } };
  },
  turn,
  step,
  itemCount,
};
