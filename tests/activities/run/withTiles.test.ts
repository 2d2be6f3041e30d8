import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ACTIVITIES } from '../../../src/activities/catalog';
import { advance, itemsIfStopped } from '../../../src/activities/run/advance';
import { callOf, startTileRun } from '../../../src/activities/run/withTiles';
import { ItemSchema, outcomeOf } from '../../../src/storage/item';
import { tallyItems } from '../../../src/storage/tally';

const at = { ms: 0, time: '2026-03-02T10:00:00.000-08:00', input: 'touch' } as const;
const READY = { kind: 'ready' };
const RIGHT = { kind: 'score', score: 'right' };
const count = (what: string) => ({ kind: 'count', what, by: 1 });
const TRIAL = [
  ...[count('value'), count('value'), count('drops')],
  ...[{ kind: 'hand', hand: 'left' }, { kind: 'time-trial' }, { kind: 'time-trial' }, { kind: 'save-trial' }],
];

const after = (activity: string, level: number, ...events: object[]) =>
  events.reduce(
    (run, event) => JSON.parse(JSON.stringify(advance(run, { ...event, at }))),
    startTileRun({ activity, level, runId: 'run', seed: 1, items: null }),
  );

test.each(ACTIVITIES)('$id files valid items under each level', ({ id, levels, realTiles }) => {
  levels.forEach((_, index) => {
    const oneItem = [READY, ...('trial' in realTiles ? TRIAL : [RIGHT])];
    const { items } = after(id, index + 1, ...Array(12).fill(oneItem).flat());
    expect(v.parse(v.array(ItemSchema), items)).toMatchObject(Array(12).fill({ level: index + 1, medium: 'tiles' }));
  });
});

test('an answer with any help is never independent, and only cues logged on the strip are recorded', () => {
  const cued = { kind: 'score', score: 'cued' };
  const physical = { kind: 'cue', cue: 'physical' };
  const { items } = after('i-spy', 3, READY, RIGHT, cued, physical, cued, physical, RIGHT, RIGHT, {
    kind: 'dont-count',
  });
  expect(items.map((item) => `${outcomeOf(item)} ${item.cues.verbal} ${item.cues.physical}`)).toEqual([
    'independent 0 0',
    'cued 0 0',
    'cued 0 1',
    'cued 0 1',
    'not counted 0 0',
  ]);
});

test('a search that is stopped midway keeps its unfound tiles as missed', () => {
  const begun = after('number-finding', 10, READY, RIGHT);
  const unfound = Array(9).fill({ result: 'missed', incomplete: true, level: 10 });
  expect(callOf(begun)!.answers).toHaveLength(10);
  expect(itemsIfStopped(begun, at).slice(1)).toMatchObject(unfound);
  expect(advance(begun, { kind: 'easier', at }).items.slice(1)).toMatchObject(unfound);
});

test.each(['turning', 'stacking', 'toppling'])('a trial of %s records its count and its drops', (activity) => {
  expect(tallyItems(after(activity, 1, READY, ...TRIAL).items)[0]!.values).toEqual({ count: [2], drops: [1] });
});
