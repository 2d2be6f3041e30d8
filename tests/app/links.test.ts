import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import { startRun } from '../../src/activities/run/deal';
import { dialsOf } from '../../src/activities/run/grade';
import { turnOf } from '../../src/activities/run/run';
import { linkedPlay } from '../../src/session/freePlay';
import { matchFrom, readLink } from '../../src/game/match/setup';
import { PRESET_NAMES, RULE_VALUES } from '../../src/game/rules/houseRules';
import { toRecord } from '../../src/game/rules/record';
import { replay } from '../../src/game/rules/replay';
import { seedFrom } from '../../src/storage/id';
import { CHOICES, DEFAULT_SETTINGS, SettingsChangesSchema, settingsFromLink } from '../../src/settings/schema';

const ODD = ['', ' ', '-1', '1.5', '1e21', '99999999999', 'NaN', 'Infinity', '0x10', 'constructor', '__proto__', ','];
const junk = fc.oneof(fc.constantFrom(...ODD), fc.nat(60).map(String), fc.string({ unit: 'binary', maxLength: 6 }));

/** A query with some of these keys, each with one of its own values or with junk. */
function queryOf(known: Record<string, readonly unknown[]>) {
  const pairs = Object.entries(known).map(([key, values]) => {
    const own = fc.constantFrom(...values.map(String));
    return fc.tuple(fc.constant(key), fc.oneof(own, own, junk));
  });
  return fc.array(fc.oneof(...pairs, fc.tuple(junk, junk)), { maxLength: 8 }).map((all) => new URLSearchParams(all));
}

test('any link gives valid settings', () => {
  const usual = Object.fromEntries(Object.entries(DEFAULT_SETTINGS).map(([key, value]) => [key, [value]]));
  fc.assert(
    fc.property(queryOf({ ...usual, ...CHOICES }), (query) => v.is(SettingsChangesSchema, settingsFromLink(query))),
    { numRuns: 500 },
  );
});

test('any game link deals a sound game or says what is wrong', () => {
  const players = ['human,easy', 'human', 'clever,steady,human', 'human,,easy', Array(9).fill('human')];
  const fates = new Set<string>();
  fc.assert(
    fc.property(queryOf({ ...RULE_VALUES, rules: PRESET_NAMES, players, seed: [1] }), (query) => {
      const link = readLink(query);
      fates.add('problem' in link ? 'refused' : 'dealt');
      if ('problem' in link) return void expect(link.problem.key).toMatch(/^game\./);
      const { game } = matchFrom(link.setup, link.seed ?? 1, ({ key }) => key);
      expect(replay(toRecord(game))).toMatchObject({ ok: true });
    }),
    { numRuns: 500 },
  );
  expect(fates).toEqual(new Set(['dealt', 'refused']));
});

test.each(ACTIVITIES_AND_LADDERS)('any link to $id starts a run on dials that exist', (activity) => {
  const room = { width: 1110, height: 580, minSide: 48, maxTiles: 55, colors: true };
  const moment = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;
  fc.assert(
    fc.property(queryOf({ ...activity.dials, level: [1, 4, 8], seed: [7] }), (query) => {
      const plan = {
        ...linkedPlay(activity, query).grades[0],
        activity: activity.id,
        runId: 'run',
        seed: seedFrom(query.get('seed') ?? '7'),
      };
      expect(activity.levels[plan.level - 1]).toBeDefined();
      for (const [dial, value] of Object.entries(dialsOf(activity, plan)))
        expect(activity.dials[dial]).toContain(value);
      expect(turnOf(startRun(plan, room, moment)).kind).not.toBe('done');
    }),
    { numRuns: 40 },
  );
});
