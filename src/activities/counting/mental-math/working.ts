import { totalOf } from './problem';
import { isRunning, pairInView, showsWorking, type MathState } from './state';

/** An egg for each one of the larger half and of the smaller, for each one taken away, and for each that makes ten. */
export type Counter = 'first' | 'second' | 'taken' | 'added';

const times = (count: number, counter: Counter): Counter[] => Array.from({ length: count }, () => counter);

/** A sum, a difference or make ten, laid out in ten-frames. */
export function countersOf(state: MathState): Counter[] {
  const { dials, stage, answer } = state;
  // The larger half comes first, as it does in the tips.
  const [first, second] = [Math.max(...pairInView(state)), Math.min(...pairInView(state))];
  if (dials.task === 'difference') return [...times(answer, 'first'), ...times(second, 'taken')];
  const added = dials.task === 'make-ten' && stage === 'over' ? answer : 0;
  return [...times(first, 'first'), ...times(second, 'second'), ...times(added, 'added')];
}

function totalsOnTheWay(state: MathState): number[] {
  const { dials, pairs } = state;
  if (isRunning(state)) return pairs.map((_, at) => totalOf(dials.task, pairs.slice(0, at + 1)));
  if (dials.task !== 'product') return [];
  const pair = pairInView(state);
  return Array.from({ length: Math.min(...pair) }, (_, step) => (step + 1) * Math.max(...pair));
}

/** The totals on the way to a product or a running total. The last is left to be worked out, if it is the answer. */
export function stepsOf(state: MathState): string[] {
  if (!showsWorking(state)) return [];
  const withheld = state.stage !== 'over' && state.dials.task !== 'make-ten';
  return totalsOnTheWay(state).map((total) => (withheld && total === state.answer ? '?' : String(total)));
}
