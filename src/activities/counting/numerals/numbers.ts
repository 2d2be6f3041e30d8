import type { Random } from '../../../tiles/random';
import { span } from '../../boards/counts';
import { neighbors } from '../../errands/quiz/numbers';
import type { NumeralDials } from './levels';

/** The numerals that each range adds. Six and nine are asked together, since one is the other upside down. */
const ADDED: Readonly<Record<number, readonly number[]>> = { 3: [1, 2, 3], 5: [4, 5], 7: [6, 7], 9: [6, 7, 8, 9] };
const LOOK_ALIKES = [
  [6, 9, 8, 7],
  [2, 5, 3, 4],
  [1, 7, 4, 2],
] as const;
const NINE = span(1, 9);
/** The share of boards that go back to earlier numerals, and of those that set look-alikes side by side. */
const [REVIEW, ALIKE] = [1 / 6, 1 / 3];

export interface Offer {
  readonly numbers: readonly number[];
  readonly answer: number;
  /** How many of the numbers could have been the answer. */
  readonly oneIn: number;
}

/** Any of the `likely` numbers is the answer. Where they are too few, numerals that are still to come stand by. */
function offer(likely: readonly number[], choices: number, random: Random): Offer {
  const asked = random.shuffle(likely).slice(0, choices);
  const others = random.shuffle(NINE.filter((number) => number > Math.max(...likely)));
  const numbers = random.shuffle([...asked, ...others].slice(0, choices));
  return { numbers, answer: random.pick(asked), oneIn: asked.length };
}

/** The numbers on a board. Those to hear are mostly the level's new ones, and those to count are neighbors. */
export function dealNumbers({ task, range, choices, zero }: NumeralDials, random: Random): Offer {
  const luck = random.float();
  if (zero && luck > 1 - ALIKE) return offer(span(0, Math.min(range, choices - 1)), choices, random);
  if (task === 'match' || task === 'hear') {
    const added = ADDED[range] as readonly number[];
    if (range > 3 && luck < REVIEW) return offer(span(1, Math.min(...added) - 1), choices, random);
    return offer(range === 9 && choices === 3 ? [6, 9, random.pick([7, 8])] : added, choices, random);
  }
  if (range === 9 && luck < ALIKE) return offer(random.pick(LOOK_ALIKES).slice(0, choices), choices, random);
  const { numbers, answer } = neighbors(Math.min(choices, range), 1, range, random);
  return { numbers, answer, oneIn: numbers.length };
}
