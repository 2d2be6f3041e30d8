import { expect, test } from 'vitest';
import { counting } from '../../../src/activities/counting/rules';
import { outcomeOf } from '../../../src/storage/item';
import { textOf } from '../../words/translators';
import { LIMITS } from '../limits';
import { sitDown, unevenness } from '../byHand';

/** The first board of a level that shows this tile, with this answer. */
function showing(level: number, id: string, answer: number) {
  for (let seed = 0; ; seed++) {
    const play = sitDown(counting, { level, seed });
    if (play.state().tiles[0]!.id === id && play.state().answer === answer) return play;
  }
}

test('pips are counted aloud in the order touched, and one counted twice is an error', () => {
  const play = showing(1, '0-3', 3);
  const heard = ['pip-2', 'pip-0', 'pip-2', 'pip-1'].map((pip) => (play.choose(pip), play.feedback()));
  expect(heard).toEqual(['one', 'two', 'That one is counted. Touch another.', 'That’s three!']);
  expect(play.run().items[0]!.responses.map(({ error }) => error)).toContain('picked-again');
});

test('touching and then choosing the numeral is one item', () => {
  const play = showing(2, '0-2', 2);
  for (const id of ['pip-0', 'pip-1', '2']) play.choose(id);
  expect(play.run().items.map(outcomeOf)).toEqual(['independent']);
});

test.each([
  [4, '0-1', 1, '2', 'It’s less than two. Count again.', 'one-pip-off'],
  [4, '0-9', 9, '7', 'It’s more than seven. Count again.', 'other'],
  [7, '1-1', 2, '1', 'It’s more than one. Count again.', 'one-half-right'],
  [8, '1-4', 1, '3', 'But four and three make seven. Make five.', 'other'],
])('at level %i with %s, a miss teaches', (level, id, answer, picked, lesson, error) => {
  const step = counting.step(showing(level, id, answer).state(), { kind: 'choose', id: picked }, LIMITS.landscape);
  expect([textOf(step.feedback!, 'en'), step.response?.error]).toEqual([lesson, error]);
});

test('a brief look lasts as long as its dial says, and cannot be answered meanwhile', () => {
  const play = sitDown(counting, { level: 6, changes: { glance: 500 } });
  play.send({ kind: 'elapse' });
  play.choose(String(play.state().answer));
  expect(play.turn()).toMatchObject({ kind: 'wait', ms: 500 });
  expect(play.run().items).toEqual([]);
});

test('color gives the count away only in the first two levels, where it is recorded as a support', () => {
  expect(counting.levels.map((dials) => counting.supports!(dials).length)).toEqual([1, 1, 0, 0, 0, 0, 0, 0, 0, 0]);
});

test('pips too close together for the largest print are not asked to be touched', () => {
  expect(counting.fit({ ...counting.levels[0]!, range: 9 }, LIMITS.hugePhone).range).toBe(5);
  expect(counting.fit({ ...counting.levels[0]!, range: 9 }, LIMITS.phone).range).toBe(9);
});

test.each([3, 5, 7, 10])('no place is likelier to hold the answer at level %i', (level) => {
  expect(unevenness(counting, level)).toBeLessThan(0.2);
});
