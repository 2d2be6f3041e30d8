import { expect, test } from 'vitest';
import type { Strand } from '../../../src/activities/ids';
import { ladderOf, milestoneNamed, MILESTONES, type MilestoneId } from '../../../src/path/milestones';
import { textOf } from '../../words/translators';
import { LIMITS } from '../limits';
import { attemptsBy, expectNoBetter, GUESSERS, inkOn, ranked, shareRight, type Guesser } from './guessing';
import { pipsShown, worth } from './reading';

const QUIZZED: Strand[] = ['seeing-how-many', 'comparing', 'parts-and-totals'];

function attemptsAt(id: MilestoneId, guess: Guesser, limits = LIMITS.landscape) {
  const milestone = milestoneNamed(id);
  return attemptsBy(guess, ladderOf(milestone), milestone.level, limits);
}

const asksForMore: (...given: Parameters<Guesser>) => boolean = (_, { prompt }) =>
  textOf(prompt, 'en').includes('more');

test.each(MILESTONES.filter(({ strand }) => QUIZZED.includes(strand)))(
  'no guess beats the stated chance at $id',
  ({ id }) => {
    // Taking the fewest each time is how a row is put in order.
    const guessers = {
      ...GUESSERS,
      ...(id !== 'in-order' && { 'the smallest': (offered) => ranked(offered, worth)[0] }),
    };
    for (const [name, guess] of Object.entries(guessers)) expectNoBetter(attemptsAt(id, guess), name);
    expectNoBetter(attemptsAt(id, GUESSERS['the biggest'], LIMITS.hugePhone), 'the biggest, among fewer');
  },
);

test.each([
  ['what looks like more', 1],
  ['what looks like less', -1],
])('trusting %s gains nothing where size and spread mislead', (name, trust) => {
  const byLook: Guesser = (offered, ...rest) =>
    ranked(offered.filter(inkOn), (card) => trust * inkOn(card)).at(asksForMore(offered, ...rest) ? -1 : 0);
  expectNoBetter(attemptsAt('more-tricky', byLook), name);
});

test('a child who sees only up to three mostly fails up to five', () => {
  const toThree: Guesser = (offered, state, random) => {
    const seen = (count: number): number => Math.min(count, 4);
    return random.pick(offered.filter((answer) => seen(worth(answer)) === seen(pipsShown(state))));
  };
  expect(shareRight(attemptsAt('same-3', toThree))).toBe(1);
  expect(shareRight(attemptsAt('same-5', toThree))).toBeLessThan(0.5);
});

test('a child who knows only more from less mostly fails one more and one less', () => {
  const rightWay: Guesser = (offered, state, random) => {
    const way = asksForMore(offered, state, random) ? 1 : -1;
    return random.pick(offered.filter((answer) => Math.sign(worth(answer) - pipsShown(state)) === way));
  };
  expect(shareRight(attemptsAt('one-more', rightWay))).toBeLessThan(0.5);
});
