import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../src/activities/number-finding/levels';
import { ownGoal, ownItem } from '../../../src/storage/ownGoal';
import { blocksOf } from '../../../src/therapy/measures/blocks';
import { standingsAfter } from '../../../src/therapy/measures/goal';
import { draftNote, english, itemsFrom, note, sessionOn, spanish } from '../records';

/** One search, in the order found: letters as in `itemsFrom`, each group with its place across the screen. */
const search = (groups, changes = {}) =>
  groups
    .flatMap(([letters, x]) => itemsFrom(letters, { activity: 'number-finding', level: 4, spot: { x, y: 0.3 } }))
    .map((item, index) => ({ ...item, index, ...changes }));
const lead = (items, writer = english) => note(items, {}, [], writer).split('\n')[0];

const [LEFT, MIDDLE, RIGHT] = [0.2, 0.5, 0.8];
const NEGLECTED = [
  ['IIIIIIII', RIGHT],
  ['IMMMMMMMM', LEFT],
  ['M', RIGHT],
];
const [FROM_RIGHT, FROM_LEFT] = [
  [RIGHT, LEFT],
  [LEFT, RIGHT],
].map((sides) => sides.map((x) => ['I', x]));

describe('a search leads with its finds by side', () => {
  test('in both languages', () => {
    expect(lead(search(NEGLECTED))).toBe(
      'Found 1 of 9 on the left and 8 of 9 on the right, unaided, starting on the right (Number finding).',
    );
    expect(lead(search(NEGLECTED), spanish)).toMatch(
      /^Encontró 1 de 9 a la izquierda y 8 de 9 a la derecha, sin ayuda, empezando a la derecha/,
    );
  });

  test('even if other work came first', () => {
    expect(lead([...itemsFrom('II'), ...search(NEGLECTED)])).toMatch(/^Found 1 of 9 on the left/);
  });

  test('when the left was found only after cues and hints', () => {
    expect(
      lead(
        search([
          ['III', RIGHT],
          ['I', MIDDLE],
          ['VHH', LEFT],
        ]),
      ),
    ).toBe(
      'Found 0 of 3 on the left, 1 of 1 in the middle and 3 of 3 on the right, unaided, starting on the right (Number finding). With cues, found another 3 on the left.',
    );
  });

  test('when it was stopped', () => {
    const items = search(NEGLECTED).map((item) => ({ ...item, incomplete: item.result === 'missed' }));
    expect(lead(items)).toMatch(/^Found 1 of 9 on the left .* 1 search stopped before the end\.$/);
  });

  test('over several levels, each of which keeps its own finds', () => {
    const eased = { board: 1, level: null, fitted: true, dials: { ...LEVELS[3], tiles: 12 } };
    const items = [...search(NEGLECTED), ...search(FROM_RIGHT, eased)];
    expect(lead(items)).toBe(
      'Found 2 of 10 on the left and 9 of 10 on the right, unaided, starting on the right (Number finding, over 2 levels of difficulty).',
    );
    expect(note(items)).toMatch(/access needs: 12 tiles.*Found unaided: 1 of 1 on the left, 1 of 1 on the right/);
  });
});

test('a task that leads the note has its result there, and nowhere else', () => {
  expect(lead(itemsFrom('IIM'))).toContain('2 of 3 independent');
  expect(note(itemsFrom('IIM')).match(/2 of 3/g)).toHaveLength(1);
});

describe('the starting side', () => {
  const stray = { choice: '1-2', ms: 900, right: false, stray: true, spot: { x: LEFT, y: 0.5 } };

  test.each([
    ['under scanning', search(FROM_RIGHT, { input: 'one-switch' })],
    ['for searches that began differently', [...search(FROM_RIGHT), ...search(FROM_LEFT, { board: 1 })]],
    [
      'where the first find was cued',
      search([
        ['V', LEFT],
        ['I', RIGHT],
      ]),
    ],
    ['where the first find does not count', search([['X', LEFT], ...FROM_RIGHT])],
    ['where every target lay on one side', search([['III', RIGHT]])],
    [
      'where nothing was picked',
      search([
        ['M', RIGHT],
        ['M', LEFT],
      ]),
    ],
  ])('is not given %s', (_, items) => {
    expect(lead(items)).toMatch(/^Found .*, unaided \(Number finding\)\./);
  });

  test('is that of a wrong pick that came first', () => {
    const [first, ...rest] = search(FROM_RIGHT);
    expect(lead([{ ...first, responses: [stray, ...first.responses] }, ...rest])).toContain('starting on the left');
  });

  test('says so where an anchor had to be touched first', () => {
    const items = search(FROM_RIGHT, { activity: 'number-finding:visual-scanning', supports: ['edge-anchor'] });
    expect(lead(items)).toContain('starting on the right after touching the edge anchor');
  });
});

test.each([
  [{ minutes: 30 }, 'Individual session, total time 30 min.'],
  [{ minutes: 25, groupId: 'four' }, 'Group session, total time 25 min.'],
  [
    { minutes: 20, service: 'remote', makeUp: { for: '2026-03-03' } },
    'Remote session, make-up for 3 March, total time 20 min.',
  ],
  [
    { endedAt: '2026-03-11T00:12:00.000-08:00' },
    'Individual session, total time not yet confirmed (42 min by the clock).',
  ],
  [{ minutes: 0 }, 'Not counted as service time.'],
  [{ typed: true }, 'Scores only, with no service time recorded.'],
  [{ home: true }, 'Home practice.'],
])('a session with no steps and %j is one line', (session, line) => {
  expect(note([], session)).toBe(`10 March 2026. ${line}`);
});

test('a confirmed service in which every step was skipped does not say that nothing was counted', () => {
  const steps = [{ activity: 'i-spy', medium: 'screen', status: 'skipped', activeMs: 0 }];
  expect(note([], { steps, minutes: 30 })).toBe('10 March 2026. Individual session, total time 30 min.');
});

describe('her own goals', () => {
  const goal = { ...ownGoal('g', 'Client A will form letters.'), name: 'Letters', criterion: 80 };
  const scored = (scores, changes = {}) =>
    scores.map((score, index) => ({
      ...ownItem(goal, score, { id: `${index}`, runId: 'r', index, time: '' }),
      ...changes,
    }));
  function noteOf(items, own = goal, earlier = []) {
    const session = sessionOn(10, items, { minutes: 30, typed: true });
    const history = [...earlier, session];
    const standings = standingsAfter(session.id, history, [own]);
    return draftNote(english, session, blocksOf(session, items, history), standings).split('\n');
  }

  test('lead the note, with no level, way of answering or "No cues"', () => {
    const items = [
      ...scored(['right', 'right', 'right', 'cued']),
      ...scored(['missed'], { counted: false, withdrawn: true }),
    ];
    expect(noteOf(items, goal, [sessionOn(3, scored(['right', 'missed']))])).toEqual([
      'Letters: 3 of 4 right without a cue (75%), 1 more with a cue, criterion not met. Earlier, 3 March: 1 of 2 right without a cue (50%). Goal not yet met (0 of the last 2 sessions at criterion; 4 needed).',
      '10 March 2026. Individual session, total time 30 min.',
      'Skill worked on: Letters.',
    ]);
  });

  test.each([
    ['own-count', [5, 7], /^Letters: count 12\.$/],
    ['own-time', [80, 100], /^Letters: 1 min 30 s \(mean of 2\)\.$/],
    ['own-assistance', [2], /^Letters: minimal assistance\.$/],
  ])('with %s and no criterion give the figure alone', (measure, values, line) => {
    const items = scored(values.map((value) => ({ measure, value })));
    expect(noteOf(items, { ...goal, measure, criterion: null })[0]).toMatch(line);
  });

  test('with no short name go by their whole wording, and only once', () => {
    const wording = 'By June, Client A will copy every letter of the alphabet on lined paper.';
    expect(noteOf(scored(['right']), { ...goal, name: undefined, wording, criterion: null })).toEqual([
      'Copy every letter of the alphabet on lined paper: 1 of 1 right without a cue (100%).',
      '10 March 2026. Individual session, total time 30 min.',
    ]);
  });

  test('say why a short session does not count, and count its cued trials as the goal does', () => {
    expect(noteOf(scored(['right', 'cued']), { ...goal, cuedCounts: true, fewestItems: 5 })[0]).toBe(
      'Letters: 2 of 2 right with or without a cue (100%), 1 of them cued. Does not count: fewer than 5 trials.',
    );
  });

  test('state a cue that no try followed', () => {
    const [right, waiting] = scored(['right', 'right']);
    const cue = { ...waiting, result: 'unfinished', cues: { ...waiting.cues, physical: 1 } };
    expect(noteOf([right, cue]).at(-1)).toBe('Also given, on work that was not scored: 1 physical cue.');
  });

  test('a baseline is called one, and meets nothing', () => {
    expect(noteOf(scored(['right'], { baseline: true }))[0]).toBe(
      'Letters, baseline: 1 of 1 right without a cue (100%).',
    );
  });
});
