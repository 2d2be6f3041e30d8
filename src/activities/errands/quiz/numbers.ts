import type { Random } from '../../../tiles/random';
import { span } from '../../boards/counts';

/**
 * Neighboring numbers to choose among, and the right one. That lies from `low` to `high`, the numbers that a level
 * adds, and is as likely to be the least of them as the middle or the most. Where those numbers are fewer than the
 * choices, the others lie just outside them, but never under `least`.
 */
export function neighbors(
  choices: number,
  low: number,
  high: number,
  random: Random,
  least = Math.min(1, low),
): { numbers: number[]; answer: number } {
  const [count, width] = [Math.min(choices, high - least + 1), high - low + 1];
  const draw = random.float();
  const rank = Math.floor(draw * count);
  // One draw sets both rank and answer, which keeps the others as near to the range as they can be.
  const first =
    width >= count ? random.int(low, high - count + 1) : Math.max(least, low + Math.floor(draw * width) - rank);
  return { numbers: random.shuffle(span(first, first + count - 1)), answer: first + rank };
}
