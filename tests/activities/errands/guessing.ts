import { expect } from 'vitest';
import type { Activity, BoardLimits } from '../../../src/activities/contract';
import type { Card } from '../../../src/activities/errands/faces';
import type { Answer, QuizState } from '../../../src/activities/errands/quiz/quiz';
import { seededRandom, type Random } from '../../../src/tiles/random';
import { LIMITS } from '../limits';
import { boardOf, seeds } from '../play';
import type { Attempt } from '../shortcuts';
import { stillOffered, sum, worth } from './reading';

export type Guesser = (offered: Answer[], state: QuizState, random: Random) => Answer;

const BOARDS = 400;

const pipsOf = (card?: Card) => card?.faces.flatMap(({ pips }) => [...pips]) ?? [];
export const inkOn = ({ card }: Answer): number => sum(pipsOf(card).map(({ r }) => r * r));
export const ranked = (offered: Answer[], by: (answer: Answer) => number): Answer[] =>
  [...offered].sort((a, b) => by(a) - by(b));
const middle = (offered: Answer[]): Answer => offered[Math.floor(offered.length / 2)];

/** Ways to answer that need none of the skills on the path. */
export const GUESSERS: Record<string, Guesser> = {
  'at random': (offered, _, random) => random.pick(offered),
  'the first place': (offered) => offered[0],
  'the middle place': middle,
  'the last place': (offered) => offered.at(-1),
  'the biggest': (offered) => ranked(offered.some(inkOn) ? offered.filter(inkOn) : offered, worth).at(-1),
  'the middle number': (offered) => middle(ranked(offered, worth)),
  'the model’s color': (offered, { shown }) =>
    offered.find(({ card }) => pipsOf(card)[0]?.color === pipsOf(shown[0])[0]?.color) ?? offered[0],
};

/** Each board is right only if every tap is. Its chance is what its record states. */
export function attemptsBy(
  guess: Guesser,
  ladder: Activity,
  level: number,
  limits: BoardLimits = LIMITS.landscape,
): Attempt[] {
  return seeds(BOARDS).map((seed) => {
    const board = boardOf(ladder as Activity<never, QuizState>, level, seed, {}, limits);
    const random = seededRandom(seed, level, 1);
    let [right, ended] = [true, []];
    while (right && !board.is('done')) {
      const reply = board.is('wait')
        ? board.onward()
        : board.choose(guess(stillOffered(board.state), board.state, random).id);
      [right, ended] = [reply.response?.right !== false, [...(reply.ended ?? [])]];
    }
    const [{ answers, choices }] = [...ended, ...board.finish()];
    return { right, chance: answers.length / choices };
  });
}

export const shareRight = (attempts: Attempt[]): number =>
  attempts.filter(({ right }) => right).length / attempts.length;

/** No better than the records say that a guess does, within three standard deviations. */
export function expectNoBetter(attempts: Attempt[], label: string) {
  const stated = sum(attempts.map(({ chance }) => chance));
  const spread = Math.sqrt(sum(attempts.map(({ chance }) => chance * (1 - chance))));
  expect(shareRight(attempts) * attempts.length, label).toBeLessThanOrEqual(stated + 3 * spread);
}
