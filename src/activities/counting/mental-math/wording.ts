import { phrase, type Phrase } from '../../../words/phrase';
import { targetOf, totalOf } from './problem';
import { isRunning, pairInView, type MathState } from './state';

/** The tile in view, as in "3 plus 4". */
function termOf(state: MathState): Phrase {
  const { task } = state.dials;
  const [first, second] = pairInView(state);
  return phrase(`mentalMath.say.term.${task === 'make-ten' ? 'sum' : task}`, { first, second });
}

export function promptOf(state: MathState): Phrase {
  const { dials, stage, gone } = state;
  if (stage === 'ready') return phrase('mentalMath.say.ready');
  const term = termOf(state);
  const step = phrase(gone === 0 ? 'mentalMath.say.first' : 'mentalMath.say.next', { term });
  if (stage === 'passing') return step;
  if (dials.task === 'make-ten') return phrase('mentalMath.say.ask.more', { step, target: targetOf(dials) });
  if (isRunning(state)) return phrase('mentalMath.say.ask.total', { step });
  const counts = dials.task === 'sum' && !dials.numerals;
  return counts ? phrase('mentalMath.say.ask.count') : phrase('mentalMath.say.ask.term', { term });
}

/** A way to work it out, which stops short of the answer. */
export function tipOf(state: MathState): Phrase {
  const { dials, pairs, gone } = state;
  const { task } = dials;
  const [low, high] = [Math.min(...pairInView(state)), Math.max(...pairInView(state))];
  if (task === 'make-ten') return phrase('mentalMath.say.tip.up', { from: totalOf(task, pairs), to: targetOf(dials) });
  if (isRunning(state)) return phrase('mentalMath.say.tip.soFar', { total: totalOf(task, pairs.slice(0, gone)) });
  if (task === 'difference') return phrase('mentalMath.say.tip.up', { from: low, to: high });
  if (task === 'product') return phrase('mentalMath.say.tip.steps', { steps: low, size: high });
  if (!dials.numerals) return phrase('mentalMath.say.tip.count');
  return low + high > 10
    ? phrase('mentalMath.say.tip.ten', { from: high })
    : phrase('mentalMath.say.tip.on', { from: high, more: low });
}

export function lessonOf(state: MathState, given: number): Phrase {
  return phrase(given < state.answer ? 'mentalMath.say.more' : 'mentalMath.say.less', { given, tip: tipOf(state) });
}

/** The whole fact, so that a right answer teaches too. */
export function factOf(state: MathState): Phrase {
  const { dials, pairs, answer } = state;
  if (dials.task === 'make-ten') {
    const term = phrase('mentalMath.say.term.sum', { first: totalOf(dials.task, pairs), second: answer });
    return phrase('mentalMath.say.fact', { term, total: targetOf(dials) });
  }
  if (isRunning(state)) return phrase('mentalMath.say.total', { total: answer });
  return phrase('mentalMath.say.fact', { term: termOf(state), total: answer });
}
