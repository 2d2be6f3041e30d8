import { describe, expect, test } from 'vitest';
import { SKILL_MEASURES } from '../../../src/storage/measures';
import { tallyItems } from '../../../src/storage/tally';
import { csvRows } from '../../../src/therapy/data/csv/rows';
import { blocksOf } from '../../../src/therapy/measures/blocks';
import { taskHistories } from '../../../src/therapy/measures/conditions';
import { withOutcome } from '../../../src/therapy/measures/corrections';
import { goalProgress, readingsOf, whyNotCounted } from '../../../src/therapy/measures/goal';
import { skillFigure } from '../../../src/therapy/measures/skillFigures';
import { verdictText } from '../../../src/therapy/wording/goalText';
import { A_GOAL } from '../../storage/examples';
import { ladderWith, reporting } from '../ladders';
import { english, itemsFrom, note, sessionOn, spanish } from '../records';

const figure = (measure, items, timing = 'direct') => skillFigure(measure, tallyItems(items), timing);
const csv = (items) => csvRows({ id: 'client', name: 'A' }, sessionOn(10, items), items);
const goalOn = (measure, criterion, changes = {}) => ({
  ...A_GOAL,
  activity: ladderWith(measure).activity,
  lowestLevel: null,
  fewestItems: 1,
  measure,
  criterion,
  ...changes,
});
const reading = (goal, items) => goalProgress(goal, [sessionOn(10, items)]).readings[0];

const hidden = (percent, letters, later = 0) =>
  reporting('most-hidden', letters, { values: { 'most-hidden': percent } }, later);
const waited = (seconds, letters) => reporting('longest-wait', letters, { values: { 'longest-wait': seconds } });
const sequences = (span, letters, measure = 'span') => reporting(measure, letters, { values: { span } });
const lines = (...extra) =>
  extra.flatMap((moves) => reporting('extra-moves', 'I', { values: { 'extra-moves': moves } }));

/** An item that was right after this many wrong answers of one kind. */
function after(measure, error, times, changes = {}) {
  const wrong = Array.from({ length: times }, () => ({ choice: 'a', ms: 900, right: false, error }));
  return reporting(measure, 'I', { responses: [...wrong, { choice: 'b', ms: 2000, right: true }], ...changes });
}

describe('the worked examples of the guide for therapists', () => {
  test('most hidden: 6 of 6 at 30%, 4 of 5 at 40% and 3 of 6 at 50% give 40%', () => {
    const items = [...hidden(30, 'IIIIII'), ...hidden(40, 'IIIIW', 1), ...hidden(50, 'IIIWVM', 2)];
    expect(figure('most-hidden', items)).toMatchObject({ value: 40, items: 17, fraction: { part: 4, whole: 5 } });
    expect(note(items).match(/.*Most hidden.*/g)).toEqual([
      'Visual closure: 13 of 17 independent (76%), over 3 levels of difficulty. Most hidden at 80% right, all levels together: 40% hidden (4 of 5 right).',
      'Visual closure. Most hidden at 80% right, all levels together: 40% hidden (4 of 5 right).',
    ]);
    expect(csv(items)[6]).toMatchObject({ activity: 'matching-cards', ladder: 'visual-closure', hidden_percent: 40 });
  });

  test('longest wait: 3 of 3 after 3 s and 2 of 3 after 5 s give 3 s, and 3 of 6 gives none', () => {
    const items = [...waited(3, 'III'), ...waited(5, 'IIW')];
    expect(note(items)).toContain('Longest wait at 80% right: 3 s (5 of 6 right).');
    expect(note(waited(3, 'IIIWWM'))).toContain('Longest wait at 80% right: none reached in 6 items.');
    expect(csv(items)[5]).toMatchObject({ wait_s: 5 });
  });

  test('span: 3, 3, 4 and 4 right, 5 after a cue and 5 missed give 4, and 3 backwards stands apart', () => {
    const forwards = [...sequences(3, 'II'), ...sequences(4, 'II'), ...sequences(5, 'VM')];
    const items = [...forwards, ...sequences(3, 'I', 'backward-span')];
    expect([figure('span', items).value, figure('backward-span', items).value]).toEqual([4, 3]);
    expect(note(items)).toMatch(/Forward span: 4 tiles\..*\n.*Backward span: 3 tiles \(the longest tried\)\./);
    expect(csv(items).slice(-2)).toMatchObject([
      { sequence_length: 5, sequence_order: 'forwards' },
      { sequence_length: 3, sequence_order: 'backwards' },
    ]);
  });

  test('right a minute: 12 independent of 15, at 8 s each, give 6', () => {
    const items = reporting('right-a-minute', 'IIIIIIIIIIIIWVM', { durationMs: 8000 });
    expect(note(items)).toContain('Right answers a minute: 6 (12 in 120 s).');
  });

  test('errors by the old rule: two on one tile, one on another and one other error give 3 in 20', () => {
    const measure = 'old-rule-errors';
    const erring = [...after(measure, 'old-rule', 2), ...after(measure, 'old-rule', 1), ...after(measure, 'other', 1)];
    const items = [...erring, ...reporting(measure, 'I'.repeat(17))];
    expect(note(items)).toContain('17 of 20 independent (85%), 3 cued. Errors by the old rule: 3 in 20 items.');
    expect(csv(items.slice(0, 4)).map((row) => row.old_rule_errors)).toEqual([2, 1, 0, 0]);
  });

  test('false starts: 2 of 20 tiles taken at a stop give 2 in 20, and "Don’t count" on one gives 1 in 19', () => {
    const taken = { result: 'missed', responses: [{ choice: 'a', ms: 400, right: false, error: 'false-start' }] };
    const items = [...reporting('false-starts', 'II', taken), ...reporting('false-starts', 'I'.repeat(18))];
    expect(note(items)).toContain('False starts: 2 in 20 items.');
    expect(note([{ ...items[0], counted: false }, ...items.slice(1)])).toContain('False starts: 1 in 19 items.');
  });

  test('moves over the fewest: lines with 0, 2, 0 and 4 give 1.5', () => {
    expect(note(lines(0, 2, 0, 4))).toContain('Mean moves over the fewest: 1.5 a line (4 lines).');
    expect(csv(lines(0, 2)).map((row) => row.extra_moves)).toEqual([0, 2]);
  });
});

describe('most hidden', () => {
  test('pools one share across levels, and takes the greatest even above one that was not reached', () => {
    expect(figure('most-hidden', [...hidden(40, 'III'), ...hidden(40, 'II', 1)]).value).toBe(40);
    expect(figure('most-hidden', [...hidden(30, 'IIWWW'), ...hidden(50, 'IIIII')]).value).toBe(50);
  });

  test('needs five items, and borrows only harder ones', () => {
    expect(figure('most-hidden', hidden(40, 'IIII')).value).toBeNull();
    expect(figure('most-hidden', [...hidden(10, 'IIII'), ...hidden(70, 'I')]).value).toBe(10);
    expect(figure('most-hidden', [...hidden(30, 'IIIII'), ...hidden(40, 'WWWWW')]).value).toBe(30);
  });

  test('has one point a session on a chart, and stands beside last time’s whatever its level', () => {
    const items = [...hidden(30, 'IIIII', 1), ...hidden(40, 'IIIII', 2)];
    const [task] = taskHistories([sessionOn(10, items)]);
    expect(readingsOf({ measure: 'most-hidden', timing: 'direct', cueLimit: null }, task)).toMatchObject([
      { value: 40 },
    ]);
    expect(note(items, {}, [sessionOn(3, hidden(20, 'IIIIW'))])).toContain(
      '40% hidden (5 of 5 right); 20% hidden (4 of 5 right) on 3 March.',
    );
  });
});

describe('a session that reached none', () => {
  const [reached, none] = [waited(5, 'IIIII'), waited(5, 'IWWWW')];
  const goal = goalOn('longest-wait', 0, { needed: 2, outOf: 2 });

  test('counts, breaks a run, and does not meet even a criterion of 0', () => {
    const progress = goalProgress(goal, [sessionOn(3, reached), sessionOn(5, none), sessionOn(7, reached)]);
    expect(progress.readings.map(({ met }) => met)).toEqual([true, false, true]);
    expect(progress.metOn).toBeUndefined();
    expect(verdictText(english, goal, progress.readings[1])).toBe('none reached in 5 items, criterion not met');
  });

  test('is told apart from a wait of 0 s, and has no span either', () => {
    expect(reading(goal, waited(0, 'IIIII'))).toMatchObject({ value: 0, met: true });
    expect(figure('span', sequences(2, 'WME')).value).toBeNull();
  });
});

test('a permitted cue counts towards a span only within the limit, and the verdict says so', () => {
  const goal = goalOn('span', 5, { cueLimit: { kind: 'verbal', most: 1 } });
  const items = [...sequences(4, 'I'), ...sequences(5, 'V')];
  expect(verdictText(english, goal, reading(goal, items))).toBe(
    '5 tiles (the longest tried), counting 1 after a permitted cue, criterion met',
  );
  expect(reading(goal, [...items, ...sequences(5, 'V')])).toMatchObject({ value: 4, met: false });
});

test('a span is the longest tried only while no longer sequence counts', () => {
  const [right, missed] = [sequences(4, 'IW'), sequences(5, 'M')];
  expect(note(right)).toContain('Forward span: 4 tiles (the longest tried).');
  expect(note([...right, ...missed])).toContain('Forward span: 4 tiles.');
  expect(figure('span', [...right, { ...missed[0], counted: false }]).longestTried).toBe(true);
  expect(reading(goalOn('span', 5), right)).toMatchObject({ value: 4, longestTried: true });
});

test('a backward span meets no goal on a forward one, nor the reverse', () => {
  expect(whyNotCounted(goalOn('span', 3), sessionOn(10, sequences(5, 'I', 'backward-span')))).toBe('noValue');
  expect(reading(goalOn('backward-span', 3), sequences(5, 'I'))).toBeUndefined();
});

test('each way of answering has its own rate', () => {
  const items = [
    ...reporting('right-a-minute', 'III', { durationMs: 5000 }),
    ...reporting('right-a-minute', 'III', { durationMs: 20_000, input: 'one-switch' }),
  ];
  expect(note(items)).toContain(': 12 (3 in 15 s). Right answers a minute, by one-switch scanning: 3 (3 in 60 s).');
  expect(reading(goalOn('right-a-minute', 3, { timing: 'one-switch' }), items)).toMatchObject({ value: 3, items: 3 });
  expect(reading(goalOn('right-a-minute', 3, { timing: 'dwell' }), items)).toBeUndefined();
});

test('no errors is a reading only at a level that looks for them', () => {
  const goal = goalOn('false-starts', 0);
  expect(reading(goal, reporting('false-starts', 'III'))).toMatchObject({ value: 0, items: 3, met: true });
  expect(reading(goal, lines(0, 0))).toBeUndefined();
  expect(reading(goal, [...reporting('false-starts', 'III'), ...lines(0, 0)]).items).toBe(3);
  expect(note(lines(0))).not.toContain('False starts');
  expect(csv(lines(0))[0].false_starts).toBeUndefined();
});

test('the figures follow corrections, and leave out unfinished work', () => {
  const [erred] = after('old-rule-errors', 'old-rule', 2);
  expect(figure('old-rule-errors', [withOutcome(erred, 'independent')]).value).toBe(0);
  expect(figure('old-rule-errors', [{ ...erred, result: 'unfinished' }])).toBeUndefined();
  const [short, long] = [...sequences(3, 'I'), ...sequences(6, 'I')];
  expect(figure('span', [short, withOutcome(long, 'cued')]).value).toBe(3);
  expect(figure('span', [short, { ...long, counted: false }])).toMatchObject({ value: 3, items: 1 });
});

test.each(SKILL_MEASURES)('%s is in the note in both languages, beside last time’s', (measure) => {
  const values = { 'most-hidden': 30, 'longest-wait': 3, span: 3, 'extra-moves': 1 };
  const items = reporting(measure, 'IIIII', { values });
  const history = [sessionOn(3, items), sessionOn(10, items)];
  const compared = blocksOf(history[1], items, history)[0].figures.find(({ now }) => now.measure === measure);
  expect(compared.before).toEqual(compared.now);
  for (const writer of [english, spanish]) {
    const text = note(items, {}, [history[0]], writer);
    expect(text).toContain(`${writer.t(`clinic.measures.${measure}.name`)}: `);
    expect(text).not.toMatch(/clinic\.|\{\{|undefined|NaN/);
  }
});

test('tallies stored before they held errors give an activity the same note and goal', () => {
  const items = itemsFrom('IIWWM', { activity: 'matching-cards' });
  const fresh = sessionOn(3, items);
  const stored = { ...fresh, tallies: fresh.tallies.map(({ errors, ...tally }) => tally) };
  const goal = { ...A_GOAL, activity: 'matching-cards' };
  expect(note(items, {}, [stored])).toBe(note(items, {}, [fresh]));
  expect(note(items)).not.toContain('Errors');
  expect(goalProgress(goal, [stored]).readings).toMatchObject([{ value: 40 }]);
});
