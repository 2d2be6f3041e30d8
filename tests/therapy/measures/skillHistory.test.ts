import { describe, expect, test } from 'vitest';
import { LADDER_IDS } from '../../../src/activities/ids';
import { csvRows } from '../../../src/therapy/data/csv/rows';
import { blocksOf } from '../../../src/therapy/measures/blocks';
import { findingsOf } from '../../../src/therapy/measures/findings';
import { goalProgress, whyNotCounted } from '../../../src/therapy/measures/goal';
import { chartedLevel, latestRung, recentOf, skillHistories } from '../../../src/therapy/measures/skillHistory';
import { activityRows } from '../../../src/therapy/reports/contents';
import { itemTaskText, outcomeText } from '../../../src/therapy/wording/figureText';
import { A_GOAL } from '../../storage/examples';
import { onLadder } from '../ladders';
import { draftNote, english, itemsFrom, note, sessionOn } from '../records';

const FORM = LADDER_IDS['form-constancy'];
const at = (level, letters, changes = {}) => onLadder(FORM, level, letters, changes);
const levelsOf = (sessions) => skillHistories(sessions)[0].rungs.map(({ main }) => main.level);
const csv = (items) => csvRows({ id: 'client', name: 'A' }, sessionOn(10, items), items);

test('a session’s level is the one with the most counted items, or the later of two', () => {
  const sessions = [
    sessionOn(1, [...at(3, 'IIIII'), ...at(4, 'WW')]),
    sessionOn(2, [...at(4, 'III'), ...at(5, 'IIW')]),
    sessionOn(3, [...at(6, 'IXXXU'), ...at(5, 'II')]),
    sessionOn(4, [...at(5, 'IIII', { level: null }), ...at(5, 'I')]),
    sessionOn(5, at(7, 'XU')),
  ];
  expect(levelsOf(sessions)).toEqual([3, 5, 5, null]);
});

describe('boards that are always eased', () => {
  const eased = (level) => {
    const items = at(level, 'IIIII', { level: null, fitted: true });
    return items.map((item) => ({ ...item, dials: { ...item.dials, tiles: 2 } }));
  };
  const sessions = [sessionOn(1, eased(5)), sessionOn(2, eased(7)), sessionOn(3, at(2, 'IIIII'))];

  test('are charted at the level most like them, and are filed under none', () => {
    expect(skillHistories(sessions)[0].rungs.map(chartedLevel)).toEqual([5, 7, 2]);
    expect(levelsOf(sessions)).toEqual([null, null, 2]);
  });

  test('are counted up for a goal that asks for a level, and score a goal that does not', () => {
    const progress = (lowestLevel) => goalProgress({ ...A_GOAL, activity: FORM, lowestLevel }, sessions);
    expect(progress(4)).toMatchObject({ readings: [], withoutLevel: 2 });
    expect(progress(null)).toMatchObject({ readings: { length: 3 }, withoutLevel: 0 });
  });
});

test('skills come in their usual order, real tiles apart, and an activity’s own levels are no skill’s', () => {
  const items = [
    ...onLadder('designs', 1, 'I'),
    ...onLadder('designs', 1, 'I', { medium: 'tiles' }),
    ...at(1, 'I'),
    ...onLadder('matching-cards', 6, 'I'),
  ];
  expect(skillHistories([sessionOn(1, items)]).map(({ skill, medium }) => `${skill} ${medium}`)).toEqual([
    'form-constancy screen',
    'spatial-relations screen',
    'spatial-relations tiles',
  ]);
  expect(csv(items).map(({ activity, ladder }) => [activity, ladder])).toEqual([
    ['designs', 'spatial-relations'],
    ['designs', 'spatial-relations'],
    ['matching-cards', 'form-constancy'],
    ['matching-cards', undefined],
  ]);
});

test('days at home neither stand for the latest level nor crowd out sessions', () => {
  const atHome = Array.from({ length: 20 }, (_, day) => sessionOn(day + 3, at(6, 'I'), { home: true }));
  const [history] = skillHistories([sessionOn(1, at(2, 'I')), sessionOn(2, at(3, 'I')), ...atHome]);
  expect(latestRung(history).main.level).toBe(3);
  expect(recentOf(history).rungs.map(({ main }) => main.level)).toEqual([2, 3, ...Array(12).fill(6)]);
  expect(latestRung(skillHistories(atHome)[0])).toMatchObject({ home: true, day: '2026-03-22' });
});

test('a goal on an activity is never scored by its ladders, nor the reverse', () => {
  const [own, ladder] = [itemsFrom('MMMMM', { activity: 'matching-cards' }), at(2, 'IIIII')];
  const values = (activity, items) =>
    goalProgress({ ...A_GOAL, activity }, [sessionOn(1, items)]).readings.map(({ value }) => value);
  expect([values('matching-cards', [...own, ...ladder]), values(FORM, [...own, ...ladder])]).toEqual([[0], [100]]);
  expect([values('matching-cards', ladder), values(FORM, own)]).toEqual([[], []]);
});

test('the note names the skill, and gives its kinds of error or its finds by side', () => {
  const wrong = { result: 'missed', responses: [{ choice: 'a', ms: 900, right: false, error: 'wrong-turn' }] };
  expect(note(onLadder('designs', 2, 'II', wrong))).toMatch(
    /^Designs \(spatial relations\), level 2 .* 2 missed\. Errors: wrong turn \(2\)\./,
  );
  const found = (letters, x) => onLadder(LADDER_IDS['figure-ground'], 3, letters, { spot: { x, y: 0.3 } });
  expect(note([...found('IVM', 0.2), ...found('III', 0.8)])).toMatch(
    /^Found 1 of 3 on the left and 3 of 3 on the right, unaided.*\(Figure-ground\)\./,
  );
});

describe('finding a level', () => {
  const tried = [1, 4, 5, 6, 6, 6, 7, 7, 6, 6, 7, 7].flatMap((level) =>
    at(level, level > 6 ? 'W' : 'I', { finding: true, step: 0 }),
  );
  const noteOn = (items) => {
    const session = sessionOn(10, items);
    return draftNote(english, session, blocksOf(session, items, []), [], findingsOf(items));
  };

  test('is one line of the note, and no block', () => {
    expect(noteOn(tried)).toMatch(
      /^Form constancy, finding a starting level: 12 items, not counted towards goals\. Suggests level 6 \(.+\)\.\n10 March.*\nSkill worked on: form constancy\.$/,
    );
    expect(noteOn(tried.slice(0, 2))).toContain(
      '2 items, not counted towards goals. Too few answers to suggest a level.',
    );
  });

  test('says so when an item was marked "don’t count", and gives each item’s level', () => {
    const leftOut = { ...tried[5], counted: false };
    expect(noteOn([...tried.slice(0, 5), leftOut])).toContain(
      '5 items, not counted towards goals. 1 more was left out. Too few answers',
    );
    expect(outcomeText(english, leftOut)).toBe('Finding a level: Not counted');
    expect(itemTaskText(english, leftOut)).toMatch(/^Form constancy, level 6, \d\d:\d\d:\d\d$/);
  });

  test('is in no goal, chart or report', () => {
    const session = sessionOn(10, tried);
    expect([skillHistories([session]), activityRows([session])]).toEqual([[], []]);
    expect(whyNotCounted({ ...A_GOAL, activity: FORM }, session)).toBe('finding');
  });

  test('adds nothing to later work at the same level, not even its cues', () => {
    const items = [...tried, ...at(6, 'V', { finding: true, step: 0 }), ...at(6, 'IIIIW', { step: 1 })];
    const goal = { ...A_GOAL, activity: FORM, cueLimit: { kind: 'verbal', most: 0 } };
    expect(noteOn(items)).toMatch(/4 of 5 independent \(80%\), 1 cued\. No cues\. Median response 1\.5 s\.$/m);
    expect(goalProgress(goal, [sessionOn(10, items)]).readings).toMatchObject([{ value: 80, met: true }]);
  });

  test('is marked in the list of items and in the CSV', () => {
    expect(outcomeText(english, tried[0])).toBe('Finding a level: Independent');
    expect(csv([tried[0], ...at(1, 'I')])).toMatchObject([
      { finding: 'yes', outcome: 'not counted', result: 'right' },
      { finding: 'no', outcome: 'independent' },
    ]);
  });
});
