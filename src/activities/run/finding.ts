import { isAnswer, type Item } from '../../storage/item';
import type { Activity } from '../contract';
import { firstAnsweredLevel, isForHands, nearestLevel } from './grade';
import { hasCues } from './log';

/** Finding a level takes this many items at most. */
export const FINDING_ITEMS = 12;
/** Fewer answers than this say too little to suggest a level. */
const FEWEST_ANSWERS = 6;
/** The most that one item is above the last, so that nobody meets the hardest level out of the blue. */
const LONGEST_STRIDE = 3;

/** People know about three items in four at their own level, one in three at the next, and slip now and then at any. */
const CURVE = { top: 0.96, steepness: 2, halfWay: 0.7 };

interface Answer {
  readonly level: number;
  readonly right: boolean;
  /** How likely a blind guess was to be right. */
  readonly guess: number;
}

/** Trials such as stacking have no right answer to climb by. */
export function canFindLevel(activity: Activity): boolean {
  return !isForHands(activity);
}

/** How many more items to ask for. A search gives two at a time, so it stops one short rather than go one over. */
export function findingLength(activity: Activity, played: number): number {
  return FINDING_ITEMS - played - (activity.unfound ? 1 : 0);
}

/** A wrong pick or any cue makes an answer wrong here. An item that the therapist left out is no answer. */
function answersIn(items: readonly Item[]): Answer[] {
  return items.flatMap((item) => {
    const { finding, level, result, responses, answers, choices } = item;
    if (!finding || level === null || !isAnswer(item) || item.incomplete) return [];
    const unaided = responses.every(({ right }) => right) && !hasCues(item);
    const guess = Math.min(0.5, Math.max(1, answers.length) / Math.max(1, choices));
    return { level, right: result === 'right' && unaided, guess };
  });
}

function likelihood(own: number, { level, right, guess }: Answer): number {
  const knows = CURVE.top / (1 + Math.exp(CURVE.steepness * (level - own - CURVE.halfWay)));
  const getsRight = knows + (1 - knows) * guess;
  return right ? getsRight : 1 - getsRight;
}

/** The mean of all levels, each weighted by how well it explains the answers. Level 0 is someone who cannot do the first. */
function estimate({ levels }: Activity, answers: readonly Answer[]): number {
  const weights = Array.from({ length: levels.length + 1 }, (_, own) =>
    answers.reduce((product, answer) => product * likelihood(own, answer), 1),
  );
  return weights.reduce((sum, weight, own) => sum + weight * own, 0) / weights.reduce((sum, weight) => sum + weight);
}

/** The level that would tell most next. It is never higher after a miss, or lower after a right answer. */
export function levelToTry(activity: Activity, items: readonly Item[], first: number): number {
  const answers = answersIn(items);
  const last = answers.at(-1);
  const lowest = firstAnsweredLevel(activity);
  if (!last) return Math.max(lowest, first);
  const [least, most] = last.right ? [last.level, last.level + LONGEST_STRIDE] : [lowest, last.level];
  return nearestLevel(activity, Math.max(least, Math.min(most, estimate(activity, answers) + CURVE.halfWay / 2)));
}

/** Where to start, by the items of Finding a level, or nothing if they are too few. */
export function suggestedLevel(activity: Activity, items: readonly Item[]): number | undefined {
  const answers = answersIn(items);
  return answers.length < FEWEST_ANSWERS ? undefined : nearestLevel(activity, estimate(activity, answers));
}
