import { otherHalf, pipTotal, type Tile } from '../../tiles/tile';
import { phrase, type Phrase, type PhraseValue } from '../../words/phrase';
import { padCapacity } from '../boards/answerPad';
import { capacity } from '../boards/arrange';
import { atMost } from '../boards/dials';
import { inMindFor, leadIn } from '../boards/remembering';
import type { Activity, BoardLimits, Reply, Turn } from '../contract';
import { above, canTouch, halfPlace, handCapacity, IN_GRID } from './layout';
import { DIALS, LEVELS, type CountingDials } from './levels';
import { kit } from './realTiles';
import { ask, type Question } from './question';

export interface CountingState extends Question {
  readonly dials: CountingDials;
  /** A glance goes through `ready` and `look` first. */
  readonly stage: 'ready' | 'look' | 'touch' | 'answer' | 'over';
  /** The pips counted so far, in the order touched. */
  readonly touched: readonly number[];
  readonly misses: number;
}

export const pipId = (pip: number): string => `pip-${pip}`;
export const isTouched = ({ task }: CountingDials): boolean => task === 'touch' || task === 'touch-numeral';

/** After a miss, a tile that was only glanced at is shown again. */
export function isTileHidden({ dials, stage, misses }: CountingState): boolean {
  return stage === 'ready' || (dials.task === 'glance' && stage === 'answer' && misses === 0);
}

const word = (number: number): PhraseValue => ({ number, bare: true });
const counted = (number: number): Phrase => phrase('counting.say.count', { number: word(number) });
const firstTile = ({ tiles }: CountingState): Tile => tiles[0] as Tile;
const pipsOf = ({ answer }: CountingState): number[] => Array.from({ length: answer }, (_, pip) => pip);

function fit(dials: CountingDials, limits: BoardLimits): CountingDials {
  const { task } = dials;
  const range =
    isTouched(dials) && !canTouch(dials.range, halfPlace(limits), limits) ? Math.min(dials.range, 5) : dials.range;
  if (task === 'touch') return { ...dials, range };
  if (task === 'more') {
    return { ...dials, choices: atMost(DIALS.choices, dials.choices, range + 1, capacity(limits, IN_GRID)) };
  }
  const choices = atMost(DIALS.choices, dials.choices, padCapacity(limits, 1));
  if (task !== 'hand') return { ...dials, range, choices };
  const handWith = (numerals: number): CountingDials['hand'] =>
    atMost(DIALS.hand, dials.hand, handCapacity(dials.hand, above(numerals, limits)), limits.maxTiles);
  // The hand is the task, so a second row of numerals gives way before its tiles do.
  if (choices > 3 && handWith(3) > handWith(choices)) return { ...dials, choices: 3, hand: handWith(3) };
  return { ...dials, choices, hand: handWith(choices) };
}

function wordingOf(state: CountingState): { prompt: Phrase; tip: Phrase; asked: string } {
  const { task } = state.dials;
  const [tile, total] = [firstTile(state), pipTotal(firstTile(state))];
  if (state.stage === 'touch' || task === 'touch') {
    return { prompt: phrase('counting.say.ask.touch'), tip: phrase('counting.say.tip.touch'), asked: `touch ${total}` };
  }
  const values = { total: word(total), shown: word(otherHalf(tile, state.answer)), high: word(tile.high) };
  const isMost = task === 'more' && state.tiles.length > 2;
  return {
    prompt: phrase(`counting.say.ask.${isMost ? 'most' : task}`, task === 'missing' ? { total } : undefined),
    tip: phrase(`counting.say.tip.${task}`, task === 'add' || task === 'missing' ? values : undefined),
    asked: `${task} ${state.answer}`,
  };
}

function turn(state: CountingState): Turn {
  const { dials, stage, tiles, numerals, answer, touched } = state;
  const wording = wordingOf(state);
  const shown = tiles.map((tile) => tile.id);
  switch (stage) {
    case 'ready':
      return leadIn(phrase('counting.say.ready'));
    case 'look':
      return inMindFor(dials.glance, phrase('counting.say.ready'));
    case 'over':
      return { kind: 'done', prompt: wording.prompt };
    case 'touch': {
      const left = pipsOf(state).filter((pip) => !touched.includes(pip));
      return { kind: 'choose', ...wording, shown, choices: pipsOf(state).map(pipId), right: left.map(pipId) };
    }
    case 'answer': {
      const [choices, right] = dials.task === 'more' ? [shown, `0-${answer}`] : [numerals.map(String), String(answer)];
      const spoken = numerals.map((numeral) => ({ id: String(numeral), say: counted(numeral) }));
      return { kind: 'choose', ...wording, shown, choices, right: [right], spoken, inMind: isTileHidden(state) };
    }
  }
}

/** The answer said in full, so that a right one teaches too. */
function summary(state: CountingState): Phrase | undefined {
  const { task } = state.dials;
  const tile = firstTile(state);
  if (task === 'hand') return undefined;
  if (task === 'more') return phrase('counting.say.most', { number: word(state.answer) });
  if (task !== 'add' && task !== 'missing') return phrase('counting.say.inAll', { number: word(state.answer) });
  return phrase('counting.say.sum', { first: word(tile.low), second: word(tile.high), total: word(pipTotal(tile)) });
}

function finish(state: CountingState): Reply<CountingState> {
  return {
    state: { ...state, stage: 'over' },
    response: { right: true },
    ended: [{ result: 'right' }],
    feedback: summary(state),
  };
}

function touch(before: CountingState, pip: number): Reply<CountingState> {
  if (before.touched.includes(pip)) {
    return { state: before, response: { right: false, error: 'picked-again' }, feedback: phrase('counting.say.again') };
  }
  const state = { ...before, touched: [...before.touched, pip] };
  const allTouched = state.touched.length === state.answer;
  if (allTouched && state.dials.task === 'touch') return finish(state);
  return {
    state: allTouched ? { ...state, stage: 'answer' } : state,
    response: { right: true },
    feedback: counted(state.touched.length),
    effect: 'clack',
  };
}

function lesson(state: CountingState, picked: number): Phrase {
  const { task } = state.dials;
  const tooFew = picked < state.answer;
  if (task === 'more') return phrase('counting.say.miss.tile', { picked: word(picked) });
  if (task === 'hand') return phrase(tooFew ? 'counting.say.miss.handMore' : 'counting.say.miss.handFewer');
  if (task !== 'missing')
    return phrase(tooFew ? 'counting.say.miss.more' : 'counting.say.miss.fewer', { picked: word(picked) });
  const shown = otherHalf(firstTile(state), state.answer);
  return phrase('counting.say.miss.sum', {
    shown: word(shown),
    picked: word(picked),
    made: word(shown + picked),
    total: word(shown + state.answer),
  });
}

/** The pip, the count on a tile or the numeral that an id stands for. */
function numberNamed(state: CountingState, id: string): number | undefined {
  if (state.stage === 'touch') return pipsOf(state).find((pip) => pipId(pip) === id);
  if (state.dials.task === 'more') return state.tiles.find((tile) => tile.id === id)?.high;
  return state.numerals.find((numeral) => String(numeral) === id);
}

function choose(state: CountingState, id: string): Reply<CountingState> {
  const picked = numberNamed(state, id);
  if (picked === undefined) return { state };
  if (state.stage === 'touch') return touch(state, picked);
  if (picked === state.answer) return finish(state);
  const { low, high } = firstTile(state);
  const oneHalf = state.dials.task === 'add' && (picked === low || picked === high);
  const error = oneHalf ? 'one-half-right' : Math.abs(picked - state.answer) === 1 ? 'one-pip-off' : 'other';
  return {
    state: { ...state, misses: state.misses + 1 },
    response: { right: false, error },
    feedback: lesson(state, picked),
  };
}

export const counting: Activity<CountingDials, CountingState> = {
  id: 'counting',
  skills: ['counting-to-nine', 'mental-math', 'attention'],
  dials: DIALS,
  levels: LEVELS,
  realTiles: { kit },
  clutter: ({ clutter }) => clutter,
  tests: ({ task }) => (task === 'glance' ? ['number', 'memory'] : ['number']),
  supports: ({ colored }) => (colored ? ['pip-colors'] : []),
  fit,
  start(dials, random) {
    const stage = isTouched(dials) ? 'touch' : dials.task === 'glance' ? 'ready' : 'answer';
    return { ...ask(dials, random), dials, stage, touched: [], misses: 0 };
  },
  turn,
  step(state, action) {
    if (action.kind === 'choose') return choose(state, action.id);
    return {
      state: action.kind === 'elapse' ? { ...state, stage: state.stage === 'ready' ? 'look' : 'answer' } : state,
    };
  },
};
