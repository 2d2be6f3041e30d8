import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as v from 'valibot';
import { ACTIVITIES, ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import type { Activity, BoardLimits } from '../../src/activities/contract';
import { ACTIVITY_IDS, folderOf } from '../../src/activities/ids';
import { activityAbout, dialName, dialValueName, levelName } from '../../src/activities/naming';
import { advance } from '../../src/activities/run/advance';
import { dealBoard, startRun } from '../../src/activities/run/deal';
import { changedDials } from '../../src/activities/run/grade';
import { nextEvent } from '../../src/activities/run/nextEvent';
import { turnOf, type Grade } from '../../src/activities/run/run';
import { SKILLS } from '../../src/activities/skills';
import { ItemSchema } from '../../src/storage/item';
import { seededRandom } from '../../src/tiles/random';
import { FULL } from '../sweep';
import { textOf, translators } from '../words/translators';
import { LIMITS } from './limits';

const SEEDS = FULL ? 200 : 12;
const MIXES = FULL ? 200 : 40;
/** A real simulation is too slow to run for every seed, so the others stop where it would begin. */
const SIMULATED_SEEDS = 1;
const MOST_STEPS = 4000;
const MOMENT = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;
const UNWORDED = /\{\{|\w\.say\.|\.dials\.|undefined|NaN/;

const JUDGES = import.meta.glob('./**/judge.ts', { eager: true });

const worded = new Set<string>();
function checkWords(phrase) {
  const written = JSON.stringify(phrase);
  if (!phrase || worded.has(written)) return;
  worded.add(written);
  for (const language of ['en', 'es']) expect(textOf(phrase, language)).not.toMatch(UNWORDED);
}

/** Plays one board to its end, checking every turn, and returns the first fault. */
async function faultOf(
  activity: Activity,
  grade: Grade,
  seed: number,
  limits: BoardLimits,
  { simulate = false, blind = false },
) {
  const { default: judge, tilesOn } = JUDGES[`./${folderOf(activity.id)}/judge.ts`];
  const random = seededRandom(seed);
  let run = startRun({ ...grade, activity: activity.id, seed, runId: 'run' }, limits, MOMENT);
  const again = dealBoard({ activity, seed }, grade, limits, 0);
  if (JSON.stringify(again.state) !== JSON.stringify(run.board.state)) return 'the same seed gave another board';

  for (let steps = 0; !run.finished; steps++) {
    if (steps > MOST_STEPS) return 'the board never ends';
    const { state, dials } = run.board;
    const turn = turnOf(run);
    [turn.prompt, turn.tip, run.feedback?.phrase].forEach(checkWords);
    const tiles = tilesOn?.(state) ?? [];
    if (new Set(tiles.map(({ id }) => id)).size < tiles.length) return 'a tile appears twice';
    if (turn.kind === 'simulate' && !simulate) return undefined;
    if (turn.kind === 'done') break;
    if (turn.kind === 'choose') {
      if (turn.right.length === 0 && !turn.deadline) return `nothing is right for ${turn.asked}`;
      if (!turn.right.every((id) => turn.choices.includes(id))) return 'a right answer is not offered';
      if (new Set(turn.choices).size < turn.choices.length) return 'a choice appears twice';
      const [fitting, accepted] = [judge(state, turn, dials), turn.right].map((ids) => ids && [...ids].sort().join());
      if (fitting !== undefined && fitting !== accepted) return `${turn.asked}: ${fitting} fit, but ${accepted} pass`;
    }
    const stumble = blind && random.float() < 0.5;
    run = advance(run, {
      ...(await nextEvent(run, stumble ? (_, offered) => random.pick(offered) : undefined)),
      at: MOMENT,
    });
  }
  if (run.items.length === 0) return 'nothing was recorded';
  if (!run.items.every((item) => v.is(ItemSchema, item))) return 'an item cannot be stored';
  const flawed = run.items.some((item) => item.result === 'missed' || item.responses.some(({ right }) => !right));
  return flawed && !blind ? 'following the hints was marked wrong' : undefined;
}

test('every activity is listed, and no skill is without one', () => {
  expect(ACTIVITIES.map(({ id }) => id)).toEqual([...ACTIVITY_IDS]);
  expect(SKILLS.filter((skill) => !ACTIVITIES_AND_LADDERS.some(({ skills }) => skills.includes(skill)))).toEqual([]);
});

describe.each(ACTIVITIES_AND_LADDERS.map((activity) => [activity.id, activity] as const))('%s', (id, activity) => {
  const levels = activity.levels.map((_, index) => index + 1);

  test('has eight to ten levels, each one or two dials from the last, and all fit a tablet', () => {
    expect(levels.length).toBeGreaterThanOrEqual(8);
    expect(levels.length).toBeLessThanOrEqual(10);
    activity.levels.forEach((dials, index) => {
      for (const [dial, values] of Object.entries(activity.dials)) expect(values, dial).toContain(dials[dial]);
      expect(activity.fit(dials, LIMITS.landscape)).toEqual(dials);
      if (index > 0)
        expect([1, 2], `level ${index + 1}`).toContain(changedDials(activity.levels[index - 1], dials).length);
    });
  });

  test.each(Object.keys(translators))('names its levels and dials in %s', (language) => {
    const { t } = translators[language];
    const names = [
      activityAbout(t, id),
      ...levels.map((level) => levelName(t, id, level)),
      ...Object.entries(activity.dials).flatMap(([dial, values]) => [
        dialName(t, id, dial),
        ...values.map((value) => dialValueName(t, id, dial, value)),
      ]),
    ];
    expect(names.filter((name) => /^\w+\.\w/.test(name) && !/^[\d.]+/.test(name))).toEqual([]);
  });

  test.each(levels)(`level %i is right by construction, over ${SEEDS} seeds`, async (level) => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const fault = await faultOf(activity, { level }, seed, LIMITS.landscape, { simulate: seed < SIMULATED_SEEDS });
      expect(fault, `seed ${seed}`).toBeUndefined();
    }
  });

  test('any dials within any limits give a board that can be finished, with or without mistakes', async () => {
    const anyDials = fc.record(
      Object.fromEntries(Object.entries(activity.dials).map(([dial, values]) => [dial, fc.constantFrom(...values)])),
    );
    const anyLimits = fc
      .tuple(fc.constantFrom(...Object.values(LIMITS)), fc.constantFrom(55, 55, 6, 2, 1), fc.boolean())
      .map(([limits, maxTiles, colors]) => ({ ...limits, maxTiles, colors: colors || Boolean(activity.needsColor) }));
    await fc.assert(
      fc.asyncProperty(anyDials, anyLimits, fc.nat(), fc.boolean(), async (changes, limits, seed, blind) => {
        expect(await faultOf(activity, { level: 1, changes }, seed, limits, { blind })).toBeUndefined();
      }),
      { numRuns: MIXES },
    );
  });
});
