import fc from 'fast-check';
import { expect, test } from 'vitest';
import { responseMsOf, outcomeOf } from '../../../src/storage/item';
import { tallyItems } from '../../../src/storage/tally';
import { CORRECTABLE, withOutcome } from '../../../src/therapy/measures/corrections';
import { errorsOf } from '../../../src/therapy/measures/errors';
import { median } from '../../../src/therapy/measures/statistics';
import { totalsOf } from '../../../src/therapy/measures/totals';
import { anItem } from '../../storage/examples';
import { itemsFrom, measured } from '../records';

const totals = (items) => totalsOf(tallyItems(items));

test('accuracy is independent out of independent, cued and missed', () => {
  expect(totals(itemsFrom('IIIVPHWEMSX'))).toMatchObject({
    independent: 3,
    cued: 5,
    missed: 2,
    'not counted': 1,
    accuracy: 30,
    cues: { verbal: 1, physical: 1, app: 1, visual: 0 },
  });
});

test('without a scored item there is no accuracy, not 0%', () => {
  expect(totals([...itemsFrom('X'), measured('stacking', { height: 3 })]).accuracy).toBeUndefined();
});

test('a helped answer is never independent', () => {
  const count = fc.nat(2);
  const help = fc.record({
    cues: fc.record({ app: count, verbal: count, visual: count, physical: count }),
    errorless: fc.boolean(),
    retried: fc.boolean(),
  });
  fc.assert(
    fc.property(help, fc.constantFrom('screen', 'tiles'), ({ cues, errorless, retried }, medium) => {
      const helped = errorless || retried || Object.values(cues).some(Boolean);
      const { independent, cued } = totals(itemsFrom(retried ? 'W' : 'I', { cues, errorless, medium }));
      expect([independent, cued]).toEqual(helped ? [0, 1] : [1, 0]);
    }),
  );
});

test.each([
  [[], undefined],
  [[7], 7],
  [[10, 9, 100], 10],
  [[4, 1, 3, 2], 2.5],
])('the median of %j', (values, middle) => {
  expect(median(values)).toBe(middle);
});

test('times under scanning and dwell are never pooled with touch', () => {
  const timed = (input, ms) => anItem({ input, responses: [{ choice: '3-5', ms, right: true }] });
  const items = [timed('touch', 1000), timed('keyboard', 2000), timed('one-switch', 9000), timed('dwell', 5000)];
  expect(totals(items).responseTimes).toEqual([
    { timing: 'direct', seconds: 1.5, items: 2 },
    { timing: 'one-switch', seconds: 9, items: 1 },
    { timing: 'dwell', seconds: 5, items: 1 },
  ]);
});

test('measured items give a best height, a mean error and a sum of drops', () => {
  const towers = [
    measured('stacking', { height: 4, 'placement-error': 10, drops: 1 }),
    measured('stacking', { height: 6, 'placement-error': 20, drops: 2 }),
    measured('stacking', { height: 30, drops: 9 }, { counted: false }),
  ];
  expect(totals(towers).values).toEqual({
    height: { value: 6, items: 2 },
    'placement-error': { value: 15, items: 2 },
    drops: { value: 3, items: 2 },
  });
});

test('errors are counted by kind, with which color was picked for which', () => {
  const wrong = { choice: '1-2', ms: 900, right: false };
  const confused = { ...wrong, error: 'wrong-color', confused: { wanted: 1, picked: 2 } } as const;
  const items = [
    anItem({ responses: [confused, confused, { ...wrong, error: 'one-pip-off' }] }),
    anItem({ result: 'missed', responses: [], spot: { x: 0.1, y: 0.1 } }),
    anItem({ responses: [confused], counted: false }),
  ];
  expect(errorsOf(items)).toEqual({
    kinds: [
      { kind: 'one-pip-off', count: 1 },
      { kind: 'wrong-color', count: 2 },
      { kind: 'left-out', count: 1 },
    ],
    confusions: [{ of: 'color', wanted: 1, picked: 2, count: 2 }],
  });
});

test.each(CORRECTABLE)('any scored item can be corrected to %s', (outcome) => {
  expect(itemsFrom('IVPHWMS').map((item) => outcomeOf(withOutcome(item, outcome)))).toEqual(Array(7).fill(outcome));
});

test.each(CORRECTABLE)('correcting an item to %s leaves its response time as it was', (outcome) => {
  const wrong = { choice: '1-2', ms: 1500, right: false };
  const right = { choice: '3-4', ms: 22_100, right: true };
  const [item] = itemsFrom('W');
  const tries = [[wrong, right], [wrong], [right], [{ ...wrong, late: true }, right], []];
  const times = tries.map((responses) => responseMsOf(withOutcome({ ...item, responses }, outcome)));
  expect(times).toEqual([1500, 1500, 22_100, undefined, undefined]);
});

test('no correction makes an errorless item independent', () => {
  expect(outcomeOf(withOutcome(itemsFrom('E')[0], 'independent'))).toBe('cued');
});
