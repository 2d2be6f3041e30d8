import { expect, test } from 'vitest';
import { playBoard } from '../../bench/path/playing';
import { milestoneNamed } from '../../src/path/milestones';
import { sprouting, standingOf } from '../../src/path/standing';
import { triesOf } from '../../src/path/tries';
import { gave, tried } from './histories';

const learnedFrom = (...tries) => standingOf({}, tries.flat()).learned;

test.each([
  ['seven right on two days', '+++++', '++', true],
  ['six right on two days', '++++', '++', false],
  ['any number right on one day', '++++++++++++++++++++', '', false],
  ['a single right answer on the second day', '++++++++++', '+', false],
  ['a slip that three more right answers outweigh', '++-++++', '++++', true],
  ['two in three, however long', '++-'.repeat(12), '++-'.repeat(12), false],
  ['a long bad start, and then thirteen right', `${'-'.repeat(40)}++++++`, '+++++++', true],
])('%s', (_, first, second, learned) => {
  expect('same-3' in learnedFrom(tried('same-3', 1, first), tried('same-3', 2, second))).toBe(learned);
});

test('two choices need more right answers than three', () => {
  const history = (count: number) => [
    tried('hear-2', 1, '+'.repeat(count - 2), { chance: 0.5 }),
    tried('hear-2', 2, '++', { chance: 0.5 }),
  ];
  expect(learnedFrom(...history(10))).toEqual({});
  expect(learnedFrom(...history(11))).toHaveProperty('hear-2');
});

test('what is learned has its day, covers the easier ones, and outlasts a bad day', () => {
  const learned = learnedFrom(tried('glance', 1, '+++++'), tried('glance', 3, '++'), tried('glance', 4, '--------'));
  const proof = { day: '2027-03-03', by: 'glance' };
  expect(learned).toEqual({ glance: proof, 'same-5': proof, 'same-3': proof });
});

test('nine colors are not learned before red has been told from green', () => {
  const week = (milestone, day: number) =>
    [tried(milestone, day, '++++++'), tried(milestone, day + 1, '++++++')].flat();
  expect(learnedFrom(week('hear-9', 1))).toEqual({});
  expect(learnedFrom(week('hear-2', 1), week('hear-9', 3))).toHaveProperty('hear-9');
});

test('one good day is a sprout', () => {
  expect(
    sprouting(standingOf({}, [...tried('same-3', 1, '+++'), ...tried('more-far', 1, '+-+')])).map(({ id }) => id),
  ).toEqual(['same-3']);
});

test('a number that keeps being missed is not hidden by the others, but one slip is forgiven', () => {
  const others = (day: number) => tried('count-9', day, '++++++++', { about: 7 });
  const six = (day: number) => tried('count-9', day, '-', { about: 6 });
  expect(learnedFrom(six(1), others(1), six(1), others(2), others(3), others(4))).toEqual({});
  expect(learnedFrom(six(1), others(1), others(2))).toHaveProperty('count-9');
});

test('each numeral that a milestone adds has to be shown', () => {
  const right = (about: number, day: number) => tried('numeral-5', day, '+++++', { about });
  expect(learnedFrom(right(4, 1), right(4, 2))).toEqual({});
  expect(learnedFrom(right(4, 1), right(5, 2))).toHaveProperty('numeral-5');
});

test.each([
  ['gives three only for three', '4:6', true],
  ['gives three for four as well', '4:3', false],
  ['was never asked for more than three', '1:1', false],
])('give 3: a child who %s', (_, beyond, learned) => {
  const history = [gave('give-3', 1, `3:3 2:2 1:1 3:3 ${beyond} 3:3`), gave('give-3', 2, '2:2 3:3 3:3')];
  expect('give-3' in learnedFrom(...history)).toBe(learned);
});

test('only an unaided first try is right, and an answer that was shown is no try at all', () => {
  const [item] = playBoard(milestoneNamed('same-3'), (turn) => turn.right[0], 1, 0);
  const missed = { choice: 'x', ms: 1, right: false };
  const rights = (changes) => triesOf([{ ...item, ...changes }]).map(({ right }) => right);
  expect(rights({})).toEqual([true]);
  expect(rights({ cues: { ...item.cues, app: 1 } })).toEqual([false]);
  expect(rights({ cues: { ...item.cues, verbal: 1 } })).toEqual([false]);
  expect(rights({ responses: [missed, ...item.responses] })).toEqual([false]);
  expect(rights({ result: 'unfinished', responses: [missed] })).toEqual([false]);
  expect(rights({ result: 'unfinished', responses: [] })).toEqual([]);
  expect(rights({ errorless: true })).toEqual([]);
  expect(rights({ counted: false })).toEqual([]);
  expect(rights({ choices: 1 })).toEqual([]);
  expect(rights({ dials: { ...item.dials, choices: 2 }, level: null })).toEqual([true]);
  expect(rights({ dials: { ...item.dials, range: 4 }, level: null })).toEqual([]);
});
