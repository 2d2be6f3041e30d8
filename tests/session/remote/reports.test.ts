import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIVITIES_AND_LADDERS } from '../../../src/activities/catalog';
import { isFinished } from '../../../src/game/rules/game';
import { savedGameOf } from '../../../src/session/gameStep';
import type { Direction, Report } from '../../../src/session/remote/messages';
import { startFor } from '../../../src/session/remote/start';
import { keepsakesOf } from '../../../src/storage/records/keepsakes';
import { csvRows } from '../../../src/therapy/data/csv/rows';
import { note } from '../../therapy/records';
import { gameStep, sitDown, STARTED, stepOf, throughJson } from '../byHand';
import { twoScreens } from './twoScreens';

const COUNTING = stepOf('counting', { level: 3 });
const OWN_GOAL = {
  activity: 'own:secret-goal',
  name: 'Secret',
  wording: 'Secret wording',
  measure: 'accuracy',
} as const;
const OWN_STEP = stepOf(OWN_GOAL.activity, { medium: 'observed' });

/** One try on her own goal and one item on her own screen, before the client's screen joins. */
function halfDone() {
  const steps = [OWN_STEP, COUNTING, gameStep()];
  const here = sitDown(steps, 1, 4, [[OWN_GOAL]]).open();
  here.send({ kind: 'tally', seat: 0, goal: OWN_GOAL.activity, tap: { kind: 'trial', score: 'right' } });
  here.send({ kind: 'note', seat: 0, text: 'Secret note' });
  here.send({ kind: 'close' });
  here.open(1).right();
  here.send({ kind: 'leave' });
  const both = twoScreens(steps, 4, here);
  both.there.now = here.now;
  return both;
}

test("the client's screen is given no name, note, goal or day from the record", () => {
  const { here } = halfDone();
  here.open(2).move();
  here.send({ kind: 'leave' });
  Object.assign(here.seat().record, { planName: 'Secret plan', subjective: 'Secret' });
  const start = startFor(here.session, 'stay', keepsakesOf({ hatched: { 2: '2025-12-24' } }));
  expect(JSON.stringify(start)).not.toMatch(/secret|Client A|client-0|2025-12/i);
  expect([start.items[0].activity, start.games.length, start.keepsakes.hatched]).toEqual(['counting', 1, { 2: '' }]);
});

test('the items of every activity and ladder are filed just as they were played', () => {
  for (const { id, levels } of ACTIVITIES_AND_LADDERS)
    for (const level of [1, levels.length]) {
      const { here, there, look, file } = twoScreens([stepOf(id, { level })]);
      there.open().cue('verbal');
      expect(look().step?.strip.task?.activity).toBe(id);
      there.act({ kind: 'skip' });
      file();
      expect(there.items().length, id).toBeGreaterThan(0);
      expect(here.items(), id).toEqual(throughJson(there.items()));
    }
});

test("a report can only add to this session's steps on the screen", () => {
  const { here, there, report, file } = halfDone();
  const before = here.session;
  const [ownTry, earlier] = here.items();
  there.open(1).right();
  const sent = report();
  const good = sent.items[0] as typeof earlier;
  const forged = [
    'junk',
    { ...ownTry, counted: false },
    { ...good, id: ownTry.id },
    { ...earlier, result: 'missed' },
    ...[{ step: 0 }, { step: 9 }, { activity: 'sorting' }, { medium: 'tiles' }, { level: 99 }, { measure: 'toString' }]
      .concat([{ durationMs: -1 }, { asked: 'x'.repeat(60_000) }] as never)
      .map((change, at) => ({ ...good, id: `stay-bad-${at}`, ...change })),
    { ...good, id: 'another-run-0' },
  ];
  const game = savedGameOf(sitDown([gameStep()]).open().session)!;
  file({
    ...sent,
    items: [...forged, { ...good, typed: true, time: '2031-01-01T00:00:00.000Z' }],
    steps: [...sent.steps, ...sent.steps].map(() => ({ status: 'started', activeMs: 1e9 })),
    games: [
      { ...game, id: 'another-0' },
      { ...game, id: 'record-0-2', match: {} },
    ],
    levels: { counting: 9 },
    quickNotes: [],
  });
  const { record, levels } = here.seat();
  expect(here.items()).toEqual([ownTry, earlier, good]);
  expect([here.session.games, levels, record.quickNotes]).toEqual([[], {}, before.seats[0].record.quickNotes]);
  expect(record.steps[0]).toEqual(before.seats[0].record.steps[0]);
  expect(record.steps.map(({ activeMs }) => activeMs).slice(1)).toEqual(Array(2).fill(there.now - Date.parse(STARTED)));
});

test('an item with made-up dials, values and supports cannot break her note or the CSV', () => {
  for (const { id, dials } of ACTIVITIES_AND_LADDERS) {
    const { here, there, report, file } = twoScreens([stepOf(id)]);
    there.open().cue('verbal');
    const sent = report();
    const odd = { level: null, result: 'right', supports: ['x'], values: { x: 1, span: -1e9 }, spot: { x: 9, y: -9 } };
    const items = [
      {},
      ...['x', -1].map((value) => Object.fromEntries(Object.keys(dials).map((dial) => [dial, value]))),
    ].map((made, at) => ({ ...(sent.items[0] as object), ...odd, id: `stay-${at}`, dials: made }));
    file({ ...sent, items });
    expect(note([...here.items()]), id).toContain('10 March 2026');
    expect(csvRows({ id: 'client-0', name: 'A' }, here.seat().record, here.items()), id).toHaveLength(3);
  }
});

test('items that come after she has ended the session are filed, and it stays ended', () => {
  const { here, there, obey, direction, report, file } = twoScreens([COUNTING, COUNTING]);
  there.open().right();
  here.send({ kind: 'end' });
  const { endedAt } = here.seat().record;
  there.wrong();
  obey(direction({ ended: true }));
  expect(report().last).toBe(true);
  file();
  expect(here.items().map(({ result }) => result)).toEqual(['right', 'unfinished']);
  expect(here.seat().record).toMatchObject({ endedAt, steps: [{ status: 'done' }, { status: 'skipped' }] });
});

test("a level that is found on the other screen becomes the client's own", () => {
  const { here, there, file } = twoScreens([stepOf('counting', { finding: true })]);
  there.open();
  for (there.onward(); !there.run().finished; there.onward()) there.right();
  file();
  expect(there.seat().levels.counting).toBeGreaterThan(1);
  expect(here.seat().levels).toEqual(there.seat().levels);

  Object.assign(here.seat(), { levels: { counting: 1 } });
  there.send({ kind: 'close' });
  file();
  expect(here.seat().levels).toEqual({ counting: 1 });
});

test.each([false, true])('a screen that has left adds its turns only if the game did not go on here (%s)', (wentOn) => {
  const { here, there, report, file } = twoScreens([gameStep()]);
  there.open().move();
  file();
  while (there.items().length < 4) there.move();
  if (wentOn) {
    here.open().cue('verbal');
    for (let move = 0; move < 2; move++) here.move();
    here.send({ kind: 'leave' });
  }
  const before = here.session;
  file(report(), true);
  const [items, games] = wentOn ? [before.seats[0].items, before.games] : [there.items(), [savedGameOf(there.session)]];
  expect(throughJson([here.items(), here.session.games])).toEqual(throughJson([items, games]));
});

const DEEDS = ['play', 'play', 'play', 'hint', 'close', 'look', 'cue', 'cue', 'harder', 'direct', 'report'] as const;
const deed = fc.oneof(
  { arbitrary: fc.constantFrom(...DEEDS), weight: 3 },
  // Any message that was ever sent can arrive now, so some come late, some twice and some never.
  { arbitrary: fc.tuple(fc.constantFrom('obey', 'file'), fc.nat()), weight: 1 },
);

test("through any delays, drops and repeats, her records come to equal the client's, with each cue once", () => {
  fc.assert(
    fc.property(fc.nat(1000), fc.array(deed, { minLength: 30, maxLength: 90 }), (seed, deeds) => {
      const steps = [COUNTING, gameStep(), stepOf('i-spy', { level: 6 })];
      const { here, there, look, order, direction, obey, report, file, directed } = twoScreens(steps, seed);
      const [directions, reports]: [Direction[], Report[]] = [[direction()], [report()]];
      const cued = new Map<string, number>();
      let seen = (there.open(), look());

      function play() {
        const { match, run } = there.session.step!;
        if (match) return isFinished(match.game) || there.move();
        if (run!.finished) return undefined;
        return there.turn().kind === 'choose' ? there.right() : there.onward();
      }
      for (const one of deeds) {
        if (one === 'play') play();
        else if (one === 'hint') there.act({ kind: 'hint' });
        else if (one === 'look') seen = look();
        else if (one === 'harder') order({ kind: 'harder' }, seen.mark);
        else if (one === 'direct') directions.push(direction());
        else if (one === 'report') reports.push(report());
        else if (one === 'cue') {
          order({ kind: 'cue', cue: 'verbal' }, seen.mark);
          cued.set(seen.mark.cued!, (cued.get(seen.mark.cued!) ?? 0) + 1);
        } else if (one === 'close') {
          order({ kind: 'close' });
          obey();
          there.open(there.session.stepsOpened % steps.length);
          seen = look();
        } else if (one[0] === 'obey') obey(directions.at(-1 - (one[1] % directions.length)));
        else file(reports.at(-1 - (one[1] % reports.length)));
      }
      obey(direction({ ended: true }));
      file();

      const byId = (items: readonly { id: string }[]) =>
        throughJson(Object.fromEntries(items.map((one) => [one.id, one])));
      expect(byId(here.items())).toEqual(byId(there.items()));
      expect(throughJson(here.seat().record.steps)).toEqual(throughJson(there.seat().record.steps));
      const moved = there.session.games.filter(({ id }) => here.session.games.some((game) => game.id === id));
      expect(byId(here.session.games)).toEqual(byId(moved));
      if (here.items().some(({ result }) => result === 'measured')) expect(moved).toHaveLength(1);
      expect(directed().orders).toEqual([]);
      for (const { id, cues } of here.items()) expect(cues.verbal, id).toBe(cued.get(id) ?? 0);
    }),
    { numRuns: 50 },
  );
});
