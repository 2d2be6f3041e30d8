import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { tileIn } from '../../../src/activities/boards/facing';
import { ACTIVITIES, findActivity } from '../../../src/activities/catalog';
import type { Activity } from '../../../src/activities/contract';
import type { Grade } from '../../../src/activities/run/run';
import { ItemSchema, outcomeOf } from '../../../src/storage/item';
import { tallyItems } from '../../../src/storage/tally';
import { measuresOf } from '../../../src/therapy/goals/goalForm';
import type { Call } from '../../../src/therapy/session/real-tiles/kit';
import {
  advanceTable,
  callOf,
  leftOnTable,
  startTable,
  type TableEvent,
} from '../../../src/therapy/session/real-tiles/table';
import { seededRandom } from '../../../src/tiles/random';
import { hasNumber, isDouble, pipTotal, type Tile } from '../../../src/tiles/tile';
import { LOCALES, textOf } from '../../words/translators';

const MOMENT = { ms: 1000, time: '2026-03-03T10:00:00.000-08:00' };
const READY = { kind: 'ready' } as const;
const RIGHT = { kind: 'score', score: 'right' } as const;

const tableFor = (activity: Activity, grade: Grade, seed = 1) => startTable({ activity, grade, seed, runId: 'run' });
const after = (id: string, level: number, ...events: TableEvent[]) =>
  events.reduce((table, event) => advanceTable(table, event, MOMENT), tableFor(findActivity(id)!, { level }));

/** Every level, and as many mixes of dials again. */
function gradesOf(activity: Activity, seed: number): Grade[] {
  const random = seededRandom(seed);
  const mixed = () =>
    Object.fromEntries(Object.entries(activity.dials).map(([dial, values]) => [dial, random.pick(values)]));
  return activity.levels.flatMap((_, at) => [{ level: at + 1 }, { level: at + 1, changes: mixed() }]);
}

/** Reads the record's notation for a search, apart from the code that wrote it. */
function fitsAsked(asked: string, tile: Tile): boolean | undefined {
  const parts = asked.split(/, | & /);
  const halves = parts.flatMap((part) => part.match(/^(?:has|color) (\d)$/)?.[1] ?? []);
  if (halves.length === 2) return tile.id === halves.toSorted().join('-');
  const verdicts = parts.map((part) => {
    const [first, last = first] = (part.match(/\d+/g) ?? []).map(Number);
    if (/^(has|color) \d$/.test(part)) return hasNumber(tile, first!);
    if (/^not \d$/.test(part)) return !hasNumber(tile, first!);
    if (/^total [\d.]+$/.test(part)) return pipTotal(tile) >= first! && pipTotal(tile) <= last!;
    if (/^\d apart$/.test(part)) return tile.high - tile.low === first;
    const odd = pipTotal(tile) % 2 === 1;
    return { double: isDouble(tile), odd, even: !odd }[part];
  });
  return verdicts.includes(undefined) ? undefined : verdicts.every(Boolean);
}

function faultsOf(call: Call, tiles: readonly Tile[], id: string): string[] {
  const pictured = (call.model ?? []).flatMap((tile) => (tile ? [tileIn(tile)] : []));
  // In a line, the tiles that are laid already are out of reach.
  const free = tiles.filter((tile) => id !== 'long-line' || !pictured.includes(tile));
  const judged = fitsAsked(call.asked, tiles[0]!) !== undefined;
  const fitting = free.filter((tile) => fitsAsked(call.asked, tile));
  return [
    [...pictured, ...call.answers].some((tile) => !tiles.includes(tile)) &&
      'needs a tile that the card did not ask for',
    call.answers.length === 0 && !call.key && 'has no answer',
    judged &&
      String(fitting.map((tile) => tile.id).sort()) !== String(call.answers.map((tile) => tile.id).sort()) &&
      'has a wrong key',
  ].flatMap((fault) => (fault ? [`${call.asked} ${fault}`] : []));
}

describe.each(ACTIVITIES)('$id with real tiles', (activity) => {
  test('calls only what the set-up card’s tiles can answer', () => {
    for (let seed = 0; seed < 8; seed++) {
      for (const grade of gradesOf(activity, seed)) {
        const { kit, trial } = tableFor(activity, grade, seed);
        const where = JSON.stringify({ seed, grade });
        expect((trial?.tiles ?? kit?.calls.length) || 0, where).toBeGreaterThan(0);
        if (!kit) continue;
        expect(new Set(kit.tiles).size, where).toBe(kit.tiles.length);
        expect(
          kit.calls.flatMap((call) => faultsOf(call, kit.tiles, activity.id)),
          where,
        ).toEqual([]);
      }
    }
  });

  test('has words in every language, and files valid items under each level', () => {
    activity.levels.forEach((_, at) => {
      let table = tableFor(activity, { level: at + 1 });
      const { kit, trial } = table;
      const said = [...(kit ?? trial)!.setUp, ...(kit?.calls.slice(0, 3) ?? [trial!]).map(({ prompt }) => prompt)];
      for (const language of Object.keys(LOCALES)) {
        for (const words of said) expect(textOf(words, language)).not.toMatch(/\w\.\w+\.\w|\{\{|^$/);
      }
      const event = trial ? ({ kind: 'measure', value: 2, drops: 1, ms: 900, hand: 'left' } as const) : RIGHT;
      for (let count = 0; count < 20; count++) table = advanceTable(advanceTable(table, READY, MOMENT), event, MOMENT);
      expect(v.parse(v.array(ItemSchema), table.items)).toMatchObject(
        Array(20).fill({ level: at + 1, medium: 'tiles' }),
      );
    });
  });
});

test('an answer with any help is never independent, and only cues logged on the strip are recorded', () => {
  const cued = { kind: 'score', score: 'cued' } as const;
  const physical = { kind: 'cue', cue: 'physical' } as const;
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
  expect(callOf(begun)!.answers).toHaveLength(10);
  expect(leftOnTable(begun, MOMENT)).toHaveLength(9);
  const { items } = advanceTable(begun, { kind: 'grade', grade: { level: 9 } }, MOMENT);
  expect(items.slice(1)).toMatchObject(Array(9).fill({ result: 'missed', incomplete: true, level: 10 }));
});

test.each(['turning', 'stacking', 'toppling'])('a trial of %s records what its goals can measure', (activity) => {
  const [item] = after(activity, 1, READY, { kind: 'measure', value: 4, drops: 1, ms: 900, hand: 'left' }).items;
  expect(tallyItems([item!])[0]!.values).toEqual({ count: [4], drops: [1] });
  expect(measuresOf({ activity, medium: 'tiles' })).toEqual(expect.arrayContaining(['count', 'drops']));
});
