import { describe, expect, test } from 'vitest';
import { findActivity } from '../../src/activities/catalog';
import { isOwnValue, MEASURE_NAMES, MEASURES } from '../../src/storage/measures';
import { tallyItems } from '../../src/storage/tally';
import { levelLabels } from '../../src/therapy/charts/levelLabels';
import { csvRows } from '../../src/therapy/data/csv/rows';
import { blocksOf } from '../../src/therapy/measures/blocks';
import { resultsOf, taskHistories } from '../../src/therapy/measures/conditions';
import { canBecome, CORRECTABLE, withOutcome } from '../../src/therapy/measures/corrections';
import { goalProgress, readingsOf, whyNotCounted } from '../../src/therapy/measures/goal';
import { activityRows, periodEnd } from '../../src/therapy/reports/contents';
import { historyText } from '../../src/therapy/wording/clientText';
import { measuredTexts, outcomeText, resultLine } from '../../src/therapy/wording/figureText';
import { readingText, verdictText } from '../../src/therapy/wording/goalText';
import { sessionsWithin } from '../../src/therapy/workspace/days';
import { A_GOAL, anItem } from '../storage/examples';
import { english, itemsFrom, measured, note, sessionOn, spanish } from './records';

const ANY_GOAL = { ...A_GOAL, lowestLevel: null, fewestItems: 1, needed: 1, outOf: 1 };
const TILES = { activity: 'stacking', medium: 'tiles', level: 1 };

const trial = (count, hand) => measured('stacking', { count, drops: 0 }, { ...TILES, dials: hand ? { hand } : {} });
const skip = (changes) => anItem({ ...TILES, result: 'skipped', measure: 'count', responses: [], ...changes });

const csv = (items, changes = {}) => csvRows({ id: 'client', name: 'A' }, sessionOn(10, items, changes), items);
const reading = (goal, items) => goalProgress(goal, [sessionOn(10, items)]).readings[0];
const reported = (items) =>
  activityRows([sessionOn(10, items)]).flatMap(({ latest }) => latest?.results.map((one) => resultLine(english, one)));
const charted = (measure, sessions) =>
  taskHistories(sessions).map((task) => readingsOf({ measure, timing: 'direct', cueLimit: null }, task));

// The words for the therapist's own measures are tested with her goals.
test.each(MEASURE_NAMES.filter((name) => !isOwnValue(name)))(
  '%s has the words that its row of the table calls for',
  (name) => {
    const { summary, criterion, scope } = MEASURES[name];
    const needed = [
      'name',
      ...(summary ? ['inNote', 'field'] : []),
      ...(criterion ? ['aim', 'criterion'] : []),
      ...(scope ? ['about'] : []),
    ];
    for (const { t } of [english, spanish])
      expect(needed.filter((part) => !t(`clinic.measures.${name}.${part}`, { count: 2, defaultValue: '' }))).toEqual(
        [],
      );
  },
);

test.each(['misfits', 'drops', 'corrections', 'hops', 'toppled', 'height'])(
  'a note words no %s without a 0',
  (name) => {
    for (const writer of [english, spanish]) {
      const worded = (value) => measuredTexts(writer, { [name]: { value, items: 1 } }).join();
      expect(worded(0)).toMatch(/^(no|sin|ninguna) \D+$/);
      expect(worded(1)).toMatch(/ 1$/);
    }
  },
);

describe('stacking trials, left 2 and right 9', () => {
  const items = [trial(2, 'left'), trial(9, 'right')];
  const goal = { ...ANY_GOAL, ...TILES, measure: 'count', criterion: 8 };

  test('each hand has its figure in the note, report, charts and CSV, though version 1 filled in "both"', () => {
    const lines = note(items, { hand: 'both' }).split('\n');
    const [left, right] = lines;
    expect(lines).toContain('Changed hands between trials.');
    expect(left).toMatch(/, left hand, level 1.* best count 2,/);
    expect(right).toMatch(/, right hand, level 1.* best count 9,/);
    expect(reported(items)).toEqual([
      'Stacking with real tiles, left hand, level 1: best count 2',
      'Stacking with real tiles, right hand, level 1: best count 9',
    ]);
    expect(charted('count', [sessionOn(10, items)])).toMatchObject([[{ value: 2 }], [{ value: 9 }]]);
    expect(csv([...items, anItem()], { hand: 'both' }).map(({ hand }) => hand)).toEqual(['left', 'right', undefined]);
  });

  test('two hands used together are still both hands', () => {
    expect(note([trial(4, 'both')], { hand: 'both' })).toContain('Used both hands.');
    expect(csv([anItem({ activity: 'counting', dials: { hand: 3 } })], { hand: 'both' })[0].hand).toBe('both');
  });

  test('only the named hand meets a goal, and a goal with no hand takes any and says so', () => {
    expect(reading({ ...goal, hand: 'left' }, [...items, trial(9)])).toMatchObject({ value: 2, met: false });
    expect(reading({ ...goal, hand: 'right' }, items)).toMatchObject({ value: 9, met: true });
    expect(verdictText(english, goal, reading(goal, items))).toBe('9, with any hand, criterion met');
    expect(reading({ ...goal, hand: 'left' }, [items[1]])).toBeUndefined();
    expect(whyNotCounted({ ...goal, hand: 'left' }, sessionOn(10, [items[1]]))).toBe('hand');
  });

  test('a hand is compared only with itself last time', () => {
    const history = [sessionOn(3, [trial(1, 'left')]), sessionOn(5, [trial(7, 'right')]), sessionOn(10, items)];
    expect(blocksOf(history[2], items, history).map(({ last }) => last.totals.values.count.value)).toEqual([1, 7]);
  });
});

describe('trials of 2 and 9, then Skip', () => {
  const onScreen = (activity, measure) => [
    ...[2, 9].map((value) => measured(activity, { [measure]: value })),
    skip({ activity, measure, medium: 'screen', level: 2 }),
  ];

  test.each([
    ['best count 9', [trial(2, 'left'), trial(9, 'left'), skip()]],
    ['highest stack 9', onScreen('stacking', 'height')],
    ['most tiles toppled 9', onScreen('toppling', 'toppled')],
    ['mean angle error 5.5°', onScreen('turning', 'angle-error')],
  ])('read "%s, 1 skipped"', (figure, items) => {
    expect(note(items)).toContain(`2 trials, ${figure}, 1 skipped`);
    expect(note(items)).not.toMatch(/independent|not counted/);
    expect(reported(items)).toEqual([expect.stringContaining(`: ${figure}, 1 skipped`)]);
    expect(csv(items)[2]).toMatchObject({ outcome: 'not counted', result: 'skipped', value: undefined });
  });

  test('a cue on the skipped trial is stated, and counts against a cue limit', () => {
    const items = [trial(9, 'left'), skip({ cues: { app: 0, verbal: 0, visual: 0, physical: 3 } })];
    const goal = { ...ANY_GOAL, ...TILES, hand: 'left', measure: 'count', cueLimit: { kind: 'physical', most: 2 } };
    expect(note(items)).toContain('3 physical cues.');
    expect(reading(goal, items).overCueLimit).toBe(true);
  });
});

describe('levels and dials', () => {
  const [first] = findActivity('i-spy').levels;
  const withDials = (letters, changes) => itemsFrom(letters, { level: null, dials: { ...first, ...changes } });
  const [plain, cluttered] = [withDials('II', { numerals: true }), withDials('IMM', { clutter: true })];

  test('two right at level 1; Harder, Skip, Easier; three more right', () => {
    const items = [...itemsFrom('II', { level: 1 }), ...itemsFrom('S'), ...itemsFrom('III', { level: 1 })];
    expect(reported(items)).toEqual([
      'I Spy, level 1: 5 of 5 independent (100%)',
      'I Spy, level 2: 0 of 1 independent (0%)',
    ]);
    expect(charted('accuracy', [sessionOn(10, items)])).toMatchObject([[{ value: 100 }, { value: 0 }]]);
  });

  test('each setting has its own line in the report and its own mark on a chart', () => {
    const items = [...plain, ...cluttered, ...withDials('I', { numerals: true, items: 20 })];
    expect(reported(items)).toEqual([
      expect.stringMatching(/as follows: numerals in place of pips: 3 of 3/),
      expect.stringMatching(/as follows: busy background: 1 of 3/),
    ]);
    const [readings] = charted('accuracy', [sessionOn(3, cluttered), sessionOn(10, items)]);
    expect(readings.map(levelLabels(readings).labelOf)).toEqual(['*a', '*b', '*a']);
  });

  test('last time is the same setting, or is said to be another', () => {
    expect(note(plain, {}, [sessionOn(3, [...plain, ...cluttered])])).toContain('(100%; 100% on 3 March)');
    expect(note(plain, {}, [sessionOn(3, cluttered)])).toContain('(100%; 33% on 3 March with other adaptations)');
  });

  test('a goal for any level takes them all, and says so', () => {
    expect(readingText(english, ANY_GOAL, reading(ANY_GOAL, [...plain, ...cluttered]))).toBe(
      '3 of 5 (60%), over 2 different settings',
    );
  });

  test('a stored tally holds dials only where it has no level', () => {
    const items = [anItem(), measured('chicken-foot', { misfits: 0 }, { level: null }), ...plain];
    expect(tallyItems(items).map((tally) => 'dials' in tally)).toEqual([false, false, true]);
  });
});

describe('seven cues and no finished item', () => {
  const items = itemsFrom('U');

  test('the note, list, report and CSV all have the cues', () => {
    expect(note(items)).toMatch(
      /No items were counted\.\n.*by touch\. 1 item unfinished and not scored \(7 verbal cues\)\.$/,
    );
    expect(resultLine(english, resultsOf(tallyItems(items))[0])).toContain('(7 verbal cues)');
    expect(csv(items)).toMatchObject([{ outcome: 'not counted', result: 'unfinished', verbal_cues: 7 }]);
    const sessions = [sessionOn(3, itemsFrom('I')), sessionOn(5, items), sessionOn(7, itemsFrom('M'))];
    expect(activityRows(sessions)).toMatchObject([{ sessions: 3, unfinished: { items: 1, cues: { verbal: 7 } } }]);
    expect(whyNotCounted(ANY_GOAL, sessions[1])).toBe('unfinished');
  });

  test('unfinished work is in no score, and is told apart from "Don’t count"', () => {
    const mixed = [...itemsFrom('IIUX'), ...itemsFrom('U', { counted: false })];
    expect(note(mixed)).toContain(
      '2 of 2 independent (100%). No cues on finished work. Median response 1.5 s. 1 item unfinished and not scored (7 verbal cues). 2 items not counted.',
    );
    expect(csv(mixed).map(({ result }) => result)).toEqual([
      'right',
      'right',
      'unfinished',
      'dont-count',
      'dont-count',
    ]);
    expect(mixed.slice(2, 4).map((item) => outcomeText(english, item))).toEqual(['Unfinished', 'Not counted']);
    expect(blocksOf(sessionOn(10, mixed), mixed, [])[0].errors.kinds).toEqual([]);
  });

  test('the cues count against a goal’s limit', () => {
    const goal = { ...ANY_GOAL, cueLimit: { kind: 'verbal', most: 7 } };
    expect(reading(goal, itemsFrom('IIU'))).toMatchObject({ met: true, cues: 7 });
    expect(verdictText(english, goal, reading(goal, itemsFrom('IVU')))).toBe(
      '1 of 2 (50%), over the cue limit, counting 7 cues on unfinished work',
    );
  });

  test('an unfinished item can be given an outcome, but a trial or a turn cannot', () => {
    expect(note([withOutcome(items[0], 'missed')])).toContain('0 of 1 independent (0%), 1 missed. 7 verbal cues.');
    const measuredWork = [TILES, { activity: 'toppling' }, { activity: 'chicken-foot' }].flatMap((task) =>
      itemsFrom('U', task),
    );
    expect([...measuredWork, skip()].filter((item) => CORRECTABLE.some((to) => canBecome(item, to)))).toEqual([]);
  });
});

describe('a wrong clock', () => {
  const tokyo = sessionOn(1, itemsFrom('I'), { startedAt: '2026-12-30T08:00:00.000+09:00' });
  const honolulu = sessionOn(2, itemsFrom('I'), { startedAt: '2026-12-29T16:00:00.000-10:00' });

  test.each([
    [{ from: '2026-10-01' }, '2026-12-29', '2026-12-30', 2],
    [{}, '2025-12-29', '2026-12-30', 2],
    [{}, '2027-01-05', '2027-01-05', 2],
    [{ to: '2026-12-29' }, '2026-12-29', '2026-12-29', 1],
    [{ from: '2027-02-01' }, '2026-12-29', '2027-02-01', 0],
  ])('a report for %j, made on %s, is headed to %s', (range, today, end, listed) => {
    const within = sessionsWithin([tokyo, honolulu], range);
    expect([periodEnd(range, within, today), within.length]).toEqual([end, listed]);
  });

  test('the days of a history never run backwards', () => {
    expect(historyText(english, {}, [tokyo, honolulu])).toBe('2 sessions, 29 Dec to 30 Dec.');
  });
});

test('the report does not compare a session in a group with one alone', () => {
  const rows = activityRows([sessionOn(3, itemsFrom('I'), { groupId: 'group' }), sessionOn(10, itemsFrom('I I'))]);
  expect(rows.map(({ company, sessions }) => `${company} ${sessions}`)).toEqual(['alone 1', 'group 1']);
});
