import type { Random } from '../../../tiles/random';
import { span } from '../../boards/counts';

/**
 * The numbers to choose among and the right one, with that as likely to be the least as the most. They are neighbors,
 * from the top of the range where they can be, since the top is what a level adds.
 */
export function neighbors(
  choices: number,
  low: number,
  high: number,
  random: Random,
): { numbers: number[]; answer: number } {
  const most = Math.min(choices, high - low + 1);
  const first = random.int(low, high - most + 1);
  const numbers = random.shuffle(span(first, first + most - 1));
  return { numbers, answer: random.pick(numbers) };
}
