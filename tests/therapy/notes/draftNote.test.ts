import { expect, test } from 'vitest';
import { activityName, levelName } from '../../../src/activities/naming';
import { LEVELS } from '../../../src/activities/number-finding/levels';
import { goalSubject, readingText } from '../../../src/therapy/wording/goalText';
import { blocksOf } from '../../../src/therapy/measures/blocks';
import { withOutcome } from '../../../src/therapy/measures/corrections';
import { goalProgress, standingsAfter, whyNotCounted } from '../../../src/therapy/measures/goal';
import { valueText } from '../../../src/therapy/wording/figureText';
import { A_GOAL } from '../../storage/examples';
import { draftNote, english, itemsFrom, measured, note, sessionOn, spanish } from '../records';

const finding = (letters, x, changes = {}) =>
  itemsFrom(letters, { activity: 'number-finding', level: 4, spot: { x, y: 0.3 }, ...changes }).map((item) => ({
    ...item,
    responses: item.responses.map((response) => ({ ...response, ms: 3100 })),
  }));

const SEARCHED = [...finding('IIIIIIIIII', 0.8), ...finding('IIIIVVWMMM', 0.2)];
const STEPS = [{ activity: 'number-finding', medium: 'screen', activeMs: 540_000 }];
const LAST_WEEK = sessionOn(3, finding('IIIIIIIIIIIMMMMMMMMM', 0.2));

test('a note states what was recorded, beside last time', () => {
  expect(note(SEARCHED, { steps: STEPS, minutes: 30, assistance: 'minimal', hand: 'left' }, [LAST_WEEK])).toBe(
    'Found 4 of 10 on the left and 10 of 10 on the right, unaided, starting on the right (Number finding). With cues, found another 3 on the left.\n' +
      '10 March 2026. Individual session, total time 30 min.\n' +
      'Skill worked on: visual scanning.\n' +
      'Level of assistance: minimal. Used the left hand.\n' +
      `Number finding, level 4 (${levelName(english.t, 'number-finding', 4)}), 9 min, by touch. ` +
      '14 of 20 independent (70%; 55% on 3 March), 3 cued, 3 missed, all 3 on the left. 2 verbal cues. Median response 3.1 s.',
  );
});

test('an item scored as cued gets no cue that nobody logged, and no credit under a cue limit', () => {
  const items = itemsFrom('IMV').map((item) => withOutcome(item, 'cued'));
  expect(note(items)).toContain(
    '0 of 3 independent (0%), 3 cued. 1 verbal cue, 2 items cued with no kind of cue logged.',
  );
  expect(note(items.map((item) => withOutcome(item, 'independent')))).toContain('3 of 3 independent (100%). No cues.');

  const readingUnder = (kind, most) => {
    const parts = { activity: items[0].activity, lowestLevel: null, fewestItems: 1, from: null };
    return goalProgress({ ...A_GOAL, ...parts, cueLimit: { kind, most } }, [sessionOn(10, items)]).readings[0];
  };
  expect(readingUnder('verbal', 1)).toMatchObject({ credited: 1, overCueLimit: false });
  expect(readingUnder('any', 3)).toMatchObject({ credited: 1, overCueLimit: false });
  expect(readingUnder('any', 2)).toMatchObject({ credited: 0, overCueLimit: true });
});

test('in Spanish too', () => {
  expect(note(SEARCHED, {}, [LAST_WEEK], spanish)).toContain(
    '14 de 20 de forma independiente (70 %; 55 % el 3 de marzo), 3 con ayuda, 3 sin lograr, los 3 a la izquierda. 2 ayudas verbales. Mediana de respuesta: 3,1 s.',
  );
});

test('last time is named with its level when that differs, and is never home practice', () => {
  const earlier = [sessionOn(3, itemsFrom('IM', { level: 1 })), sessionOn(5, itemsFrom('II'), { home: true })];
  expect(note(itemsFrom('II'), {}, earlier)).toContain(
    '2 of 2 independent (100%; 50% on 3 March at level 1 (one color, 3 tiles)).',
  );
});

test('work alone is compared with work alone, and a group with a group', () => {
  const earlier = [sessionOn(3, itemsFrom('IMM')), sessionOn(5, itemsFrom('IM'), { groupId: 'pair' })];
  expect(note(itemsFrom('II'), {}, earlier)).toContain('(100%; 33% on 3 March)');
  expect(note(itemsFrom('II'), { groupId: 'trio' }, earlier)).toContain('(100%; 50% on 5 March)');
});

test('each level has its own line, and an eased board has no level', () => {
  const lines = note([...itemsFrom('IM', { level: 3 }), ...itemsFrom('I', { level: null, fitted: true })]).split('\n');
  expect(lines[0]).toBe('I Spy: 2 of 3 independent (67%), over 2 levels of difficulty.');
  expect(lines[3]).toMatch(/level 3.* 1 of 2 independent/);
  expect(lines[4]).toMatch(/simplified .*to fit.* 1 of 1 independent/);
});

test('a stopped board, wrong picks, supports and uncounted items are all said', () => {
  const stray = { choice: '1-2', ms: 900, right: false, stray: true, error: 'other' };
  const items = [
    ...finding('I', 0.8, { responses: [stray, { choice: '3-5', ms: 2000, right: true }], supports: ['edge-anchor'] }),
    ...finding('MM', 0.2, { incomplete: true }),
    ...finding('X', 0.2),
  ];
  expect(note(items)).toContain(
    '1 wrong pick. 1 search stopped before the end, with 2 unfound on the left and 0 on the right. No cues. Median response 3.1 s. Supports: edge anchor (1 of 3 items). 1 item not counted.',
  );
});

test('a search with an anchor and one in check mode each have their own line, time and supports', () => {
  const anchored = { level: null, step: 0, dials: { ...LEVELS[3], anchor: 'left' }, supports: ['edge-anchor'] };
  const checked = { level: null, step: 1, board: 1, dials: { ...LEVELS[3], check: true } };
  const items = [...finding('IIM', 0.2, anchored), ...finding('IMM', 0.2, checked)];
  const [, , , first, second] = note(items, { steps: [...STEPS, { ...STEPS[0], activeMs: 120_000 }] }).split('\n');
  expect(first).toMatch(
    /adapted from level 4 \(18 scattered tiles\) as follows: edge anchor on the left, 9 min.* 2 of 3 independent.*Supports: edge anchor\.$/,
  );
  expect(second).toMatch(
    /as follows: no feedback, and finds left unmarked, 2 min.* 1 of 3 independent.*2 missed, both on the left.*3\.1 s\.$/,
  );

  const goal = { ...A_GOAL, activity: 'number-finding', measure: 'omissions-left', lowestLevel: null, fewestItems: 1 };
  expect(readingText(english, goal, goalProgress(goal, [sessionOn(10, items)]).readings[0])).toBe(
    '3 of 6, over 2 different settings',
  );
});

test('a stopped search with real tiles is said to be incomplete', () => {
  const items = [...itemsFrom('I', { medium: 'tiles' }), ...itemsFrom('MM', { medium: 'tiles', incomplete: true })];
  expect(note(items)).toContain(
    '2 missed. 1 search stopped before the end, with 2 unscored tiles among the missed. No cues.',
  );
});

test.each([
  ['notPlayed', { activity: 'colors' }],
  ['medium', { medium: 'tiles' }],
  ['home', {}, {}, { home: true }],
  ['early', { from: '2026-03-11' }],
  ['noLevel', {}, { level: null }],
  ['lowLevel', { lowestLevel: 3 }],
  ['noValue', { measure: 'assistance' }],
  ['fewItems', { fewestItems: 3 }],
])('a session that does not count towards a goal has its reason: %s', (why, parts, item = {}, session = {}) => {
  const goal = { ...A_GOAL, lowestLevel: 2, fewestItems: 1, ...parts };
  const played = sessionOn(10, itemsFrom('II', item), session);
  expect(goalProgress(goal, [played]).readings).toEqual([]);
  expect(whyNotCounted(goal, played)).toBe(why);
});

test('measured work with real tiles has values in place of accuracy', () => {
  const items = [5, 8].map((count) =>
    measured('turning', { count, drops: 1 }, { medium: 'tiles', level: null, durationMs: 30_000 }),
  );
  expect(note(items).split('\n')[0]).toBe(
    `${activityName(english.t, 'turning')} with real tiles, 1 min. 2 trials, best count 8, drops or bumps 2. No cues. Mean time 30 s each.`,
  );
});

test('a quick note stays as typed, even in an empty session', () => {
  const text = '<b>{{text}} $t(common.home) $&';
  expect(note([], { steps: STEPS, quickNotes: [{ time: '', text }] })).toBe(
    `10 March 2026. Individual session, total time not yet confirmed.\nNo items were counted.\nObserved: ${text}`,
  );
});

test('a value just short of its criterion is not rounded up to it', () => {
  expect([79.59, 80, 66.67].map((value) => valueText(english, 'accuracy', value, 80))).toEqual([
    '79.59%',
    '80%',
    '67%',
  ]);
});

test('two goals on one measure are told apart by what each asks', () => {
  const items = itemsFrom('IIIVM');
  const session = sessionOn(3, items);
  const goals = [50, 80].map((criterion) => ({ ...A_GOAL, lowestLevel: null, cueLimit: null, criterion }));
  const text = draftNote(english, session, [], standingsAfter(session.id, [session], goals));
  expect(text.match(/^Goal.*?\./gm)).toEqual([
    'Goal (I Spy, accuracy, with 50% accuracy): 3 of 5 (60%), criterion met.',
    'Goal (I Spy, accuracy, with 80% accuracy): 3 of 5 (60%), criterion not met.',
  ]);
});

test('a goal for each hand names its hand', () => {
  const trial = { ...A_GOAL, activity: 'stacking', medium: 'tiles', measure: 'count', criterion: 8 };
  const all = ['left', 'right'].map((hand) => ({ goal: { ...trial, lowestLevel: null, cueLimit: null, hand } }));
  expect(all.map(({ goal }) => goalSubject(english, goal, all))).toEqual([
    'best count, using the left hand, reaching a count of 8 or more',
    'best count, using the right hand, reaching a count of 8 or more',
  ]);
});

test('a goal’s line says what it owes to permitted cues, and where it stood that day', () => {
  const items = itemsFrom('IIIVM');
  const history = [3, 10, 20].map((day) => sessionOn(day, items));
  const goals = [
    { ...A_GOAL, cueLimit: { kind: 'verbal', most: 2 } },
    { ...A_GOAL, activity: 'colors' },
  ];
  const text = draftNote(
    english,
    history[1],
    blocksOf(history[1], items, history),
    standingsAfter('march-10', history, goals),
  );
  expect(text).toContain('3 of 5 independent (60%;');
  expect(text.split('\n').slice(0, 1)).toEqual([
    'Goal (I Spy, accuracy): 4 of 5 (80%), counting 1 after a permitted cue, criterion met. Goal not yet met (2 of the last 2 sessions at criterion; 4 needed).',
  ]);
});
