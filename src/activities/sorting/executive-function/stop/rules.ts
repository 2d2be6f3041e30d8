import { isDouble } from '../../../../tiles/tile';
import { phrase } from '../../../../words/phrase';
import { tileIn } from '../../../boards/facing';
import type { Action, Reply, Turn } from '../../../contract';
import { halvesPhrase } from '../naming';
import type { Task } from '../task';
import { endedBy, isLast, itemCount, roundLength, trialOf, type Trials } from '../trials';
import { dealWagons, type Wagon } from './deal';

export const GO = 'go';

export type Verdict = 'sent' | 'held' | 'false-start' | 'too-late';

export interface StopState extends Trials<Wagon> {
  readonly task: 'stop';
  /** The rule is shown alone at first. Then each tile is `open`, and gets its verdict. */
  readonly phase: 'rule' | 'open' | Verdict;
}

const ROUNDS = [10, 12, 9, 8, 11, 13, 7, 6];
const RULE_MS = 2000;

function turn(state: StopState): Turn {
  const { phase, at, dials } = state;
  // The prompt never changes, so nothing is said while a tile is waiting.
  const prompt = phrase('executiveFunction.say.stop.prompt');
  const { halves, gapMs } = trialOf(state);
  // The rule is kept in mind between tiles. That holds the scan still, so an eager press does not land on Pause.
  const between = { kind: 'wait', prompt, inMind: true } as const;
  if (phase === 'rule') return { ...between, ms: RULE_MS };
  if (phase !== 'open') return isLast(state) ? { kind: 'done', prompt } : { ...between, ms: gapMs };
  const tile = tileIn(halves);
  return {
    kind: 'choose',
    prompt,
    tip: phrase('sorting.say.tip.doubles'),
    status: halvesPhrase(halves),
    asked: 'go unless double',
    shown: [tile.id],
    choices: [GO],
    right: isDouble(tile) ? [] : [GO],
    deadline: { id: String(at), ms: 1000 * dials.seconds, stretches: true },
    // After a pause this tile would have been seen twice, and its time would run before the person was ready.
    inMind: true,
  };
}

/** Waiting has no response time, since the deadline's would pass for the person's. */
const REPLIES: Record<Verdict, Omit<Reply<StopState>, 'state'>> = {
  sent: { response: { right: true }, effect: 'clack' },
  held: { effect: 'chime' },
  'false-start': {
    response: { right: false, error: 'false-start' },
    feedback: phrase('executiveFunction.say.stop.falseStart'),
  },
  'too-late': {
    response: { right: false, error: 'left-out', choice: 'wait', late: true },
    feedback: phrase('executiveFunction.say.stop.tooLate'),
  },
};

function judge(state: StopState, pressed: boolean): Reply<StopState> {
  const double = isDouble(tileIn(trialOf(state).halves));
  const phase = pressed ? (double ? 'false-start' : 'sent') : double ? 'held' : 'too-late';
  const ended = endedBy(state, { result: pressed === double ? 'missed' : 'right' });
  return { ...REPLIES[phase], state: { ...state, phase }, ended };
}

function step(state: StopState, action: Action): Reply<StopState> {
  const { phase, at } = state;
  if (action.kind === 'choose' && action.id === GO && phase === 'open') return judge(state, true);
  if (action.kind !== 'elapse') return { state };
  if (phase === 'open') return judge(state, false);
  return { state: { ...state, phase: 'open', at: phase === 'rule' ? at : at + 1 } };
}

export const stop: Task<StopState> = {
  reports: 'false-starts',
  fit: (dials) => dials,
  start(dials, random, setup) {
    // A worked example is a run's first tile, and the hand can only show a press.
    const opensWithGo = !setup.played?.length && !setup.probe;
    const trials = dealWagons(roundLength(ROUNDS, dials, setup), dials.range, opensWithGo, random);
    return { task: 'stop', dials, trials, at: 0, probe: setup.probe ?? false, phase: 'rule' };
  },
  turn,
  step,
  pictured: (state) => ({ ...state, phase: 'open' }),
  itemCount,
};
