import type { Random } from '../../../tiles/random';
import { tileSet } from '../../../tiles/tile';
import type { MathDials, Task } from './levels';

/** A tile's halves, from left to right. */
export type Pair = readonly [number, number];

export interface Problem {
  readonly pairs: readonly Pair[];
  readonly answer: number;
  /** The numbers on the keys, when there is no keypad. */
  readonly options: readonly number[];
  /** How many answers were as likely as this one. */
  readonly among: number;
}

export const SIGNS: Record<Task, string> = { sum: '+', difference: '−', 'make-ten': '+', product: '×' };

export const FEW_KEYS = 3;

export function worthOf(task: Task, [first, second]: Pair): number {
  if (task === 'product') return first * second;
  return task === 'difference' ? first - second : first + second;
}

export function totalOf(task: Task, pairs: readonly Pair[]): number {
  return pairs.reduce((total, pair) => total + worthOf(task, pair), 0);
}

/** What make ten makes: ten for each tile. */
export const targetOf = ({ tiles }: MathDials): number => 10 * tiles;

/** For the youngest, the total stays within the range too. */
const isFirstSum = ({ task, range, tiles }: MathDials): boolean => task === 'sum' && tiles === 1 && range < 5;

/** Adding nothing and multiplying by one are left out, since one half would then be the answer. */
function poolOf(dials: MathDials): Pair[] {
  const { task, range } = dials;
  const pairs = tileSet(range)
    .filter(({ low }) => low >= (task === 'product' ? 2 : 1))
    .map(({ low, high }): Pair => [high, low]);
  if (isFirstSum(dials)) return [[1, 0], ...pairs.filter((pair) => worthOf(task, pair) <= range)];
  return pairs.filter((pair) => worthOf(task, pair) > 0 && (task !== 'make-ten' || worthOf(task, pair) < 10));
}

/** For each total that `count` different tiles can make, the earliest tiles that make it. */
function handsByTotal(task: Task, pool: readonly Pair[], count: number): Map<number, Pair[]> {
  const bySize = Array.from({ length: count + 1 }, () => new Map<number, Pair[]>());
  bySize[0]?.set(0, []);
  for (const pair of pool) {
    const worth = worthOf(task, pair);
    for (let size = count; size > 0; size--) {
      const hands = bySize[size] as Map<number, Pair[]>;
      bySize[size - 1]?.forEach((hand, total) => {
        if (!hands.has(total + worth)) hands.set(total + worth, [...hand, pair]);
      });
    }
  }
  return bySize[count] as Map<number, Pair[]>;
}

/** Few tiles make the extreme totals, so that one half would tell them. They are not asked. */
function fairTotals(dials: MathDials, totals: readonly number[]): readonly number[] {
  const { task, tiles } = dials;
  const quarter = Math.floor(totals.length / 4);
  const oneTile = tiles === 1;
  if (isFirstSum(dials) || (oneTile && task === 'product')) return totals;
  const from = oneTile && task === 'difference' ? 0 : quarter;
  return totals.slice(from, totals.length - (oneTile && task === 'make-ten' ? 0 : quarter));
}

/** The answer is drawn first and the tiles are found for it, so that no answer or key is likelier than another. */
export function dealProblem(dials: MathDials, random: Random): Problem {
  const { task, tiles, keys } = dials;
  const hands = handsByTotal(task, random.shuffle(poolOf(dials)), tiles);
  const fair = fairTotals(
    dials,
    [...hands.keys()].sort((a, b) => a - b),
  );
  const start = random.int(0, Math.max(0, fair.length - FEW_KEYS));
  const totals = keys === 'three' ? fair.slice(start, start + FEW_KEYS) : fair;
  const total = random.pick(totals);
  const answerTo = (made: number): number => (task === 'make-ten' ? targetOf(dials) - made : made);
  const eitherWay = ([high, low]: Pair): Pair =>
    task === 'difference' || random.int(0, 1) === 0 ? [high, low] : [low, high];
  return {
    pairs: random.shuffle(hands.get(total) as Pair[]).map(eitherWay),
    answer: answerTo(total),
    options: keys === 'three' ? totals.map(answerTo).sort((a, b) => a - b) : [],
    among: totals.length,
  };
}
