import { sameTile } from '../../../tiles/tile';
import { half, phrase, type Phrase } from '../../../words/phrase';
import { tileIn } from '../../boards/facing';
import { errorBetween } from '../../boards/lookalikes';
import { inMindFor, leadIn, READY, untilReady } from '../../boards/remembering';
import type { Action, Activity, ChooseTurn, Reply, Turn } from '../../contract';
import { deal, wantedIn, type Deal } from './deal';
import { fit } from './layout';
import { DIALS, LEVELS, type MemoryDials } from './levels';

export interface MemoryState extends Deal {
  readonly dials: MemoryDials;
  readonly stage: 'ready' | 'opening' | 'look' | 'busy' | 'wait' | 'ask' | 'found';
  /** How many pairs were compared during the wait, and how many of them rightly. */
  readonly compared: number;
  readonly grains: number;
  /** The tile is shown again after a miss. */
  readonly missed: boolean;
}

/** The end of a busy wait is empty, so that a press meant for a pair cannot land on a choice. */
const CLEAR_MS = 1500;
/** A shorter wait is over before its own prompt could be said. */
const SHORTEST_WORDED_WAIT = 3;

export const PAIR_IDS = ['left', 'right'] as const;

const busyMs = ({ busy, wait }: MemoryDials): number => (busy ? Math.max(wait * 500, wait * 1000 - CLEAR_MS) : 0);
const askedIn = (state: MemoryState): string => `remember ${tileIn(wantedIn(state)).id}`;

/** The last pair stays up for anyone who has answered them all. */
export function pairInHand({ pairs, compared }: MemoryState): readonly [number, number] {
  return pairs[Math.min(compared, pairs.length - 1)] as readonly [number, number];
}

function comparing(state: MemoryState): ChooseTurn {
  const [left, right] = pairInHand(state);
  return {
    kind: 'choose',
    prompt: phrase('visualMemory.say.compare'),
    choices: PAIR_IDS,
    right: state.compared < state.pairs.length ? [PAIR_IDS[left > right ? 0 : 1]] : [],
    deadline: { id: 'busy', ms: busyMs(state.dials) },
    tip: phrase('visualMemory.say.compareTip'),
    asked: askedIn(state),
    shown: [],
    betweenItems: true,
    inMind: true,
  };
}

export function questionOf({ tiles, missed }: MemoryState): Phrase {
  return phrase(`visualMemory.say.${missed ? 'find' : tiles.length > 1 ? 'whichHere' : 'which'}`);
}

function stageTurn(state: MemoryState): Turn {
  const { dials, tiles } = state;
  const remember = phrase(tiles.length > 1 ? 'visualMemory.say.rememberAll' : 'visualMemory.say.remember');
  switch (state.stage) {
    case 'ready':
      return untilReady(phrase('visualMemory.say.ready'), askedIn(state));
    case 'opening':
      return { ...leadIn(remember), inMind: true };
    case 'look':
      return inMindFor(dials.glance * tiles.length, remember);
    case 'busy':
      return comparing(state);
    case 'wait': {
      const prompt = dials.wait < SHORTEST_WORDED_WAIT ? remember : phrase('visualMemory.say.keep');
      return inMindFor(dials.wait * 1000 - busyMs(dials), prompt);
    }
    case 'ask': {
      const [ids, wanted] = [state.choices.map((choice) => tileIn(choice).id), tileIn(wantedIn(state))];
      return {
        kind: 'choose',
        prompt: questionOf(state),
        choices: ids,
        right: [wanted.id],
        tip: phrase('matchingCards.say.tip', { number: half(wanted.high) }),
        asked: askedIn(state),
        shown: ids,
        inMind: !state.missed,
        supports: dials.busy && state.compared === 0 ? ['idle-wait'] : [],
      };
    }
    case 'found':
      return { kind: 'done', prompt: questionOf(state) };
  }
}

function elapse({ stage, dials }: MemoryState): MemoryState['stage'] {
  if (stage === 'opening') return 'look';
  if (stage === 'look') return dials.busy ? 'busy' : 'wait';
  return stage === 'busy' ? 'wait' : stage === 'wait' ? 'ask' : stage;
}

/** Any pick brings the next pair. It is no response, so it is in no record. */
function compare(state: MemoryState, id: string): Reply<MemoryState> {
  const { right, choices } = comparing(state);
  if (right.length === 0 || !choices.includes(id)) return { state };
  const next = { ...state, compared: state.compared + 1 };
  return right.includes(id) ? { state: { ...next, grains: state.grains + 1 }, effect: 'clack' } : { state: next };
}

function recall(state: MemoryState, id: string): Reply<MemoryState> {
  const picked = state.choices.map(tileIn).find((tile) => tile.id === id);
  const wanted = tileIn(wantedIn(state));
  if (!picked) return { state };
  if (sameTile(picked, wanted))
    return { state: { ...state, stage: 'found' }, response: { right: true }, ended: [{ result: 'right' }] };
  return {
    state: { ...state, missed: true },
    response: { right: false, error: errorBetween(wanted, picked) },
    feedback: phrase('visualMemory.say.again'),
  };
}

function step(state: MemoryState, action: Action): Reply<MemoryState> {
  if (action.kind === 'elapse') return { state: { ...state, stage: elapse(state) } };
  if (action.kind !== 'choose') return { state };
  if (state.stage === 'ready' && action.id === READY) return { state: { ...state, stage: 'opening' }, effect: 'clack' };
  if (state.stage === 'busy') return compare(state, action.id);
  return state.stage === 'ask' ? recall(state, action.id) : { state };
}

export const visualMemory: Activity<MemoryDials, MemoryState> = {
  id: 'matching-cards:visual-memory',
  skills: ['visual-memory'],
  dials: DIALS,
  levels: LEVELS,
  reports: () => ['longest-wait'],
  // No real moment has both the tiles and what follows them, so a picture leaves the doors open.
  pictured: (state) => ({ ...state, stage: state.dials.busy ? 'busy' : 'ask', missed: true }),
  // Numerals turn a pattern to picture into two words to say over, so they are recorded as a support.
  tests: () => ['memory', 'number'],
  fit,
  start: (dials, random) => ({ ...deal(dials, random), dials, stage: 'ready', compared: 0, grains: 0, missed: false }),
  turn: (state) => ({
    ...stageTurn(state),
    promptLook: { colored: state.dials.colored },
    values: { 'longest-wait': state.dials.wait },
  }),
  step,
};
