import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { tileIn } from '../../src/activities/boards/facing';
import { ACTIVITIES, findActivity } from '../../src/activities/catalog';
import type { Activity, Dials } from '../../src/activities/contract';
import { REAL_TABLE, type Call, type Kit, type Trial } from '../../src/activities/realTiles';
import { seededRandom } from '../../src/tiles/random';
import { distinctTiles, hasNumber, includesTile, isDouble, pipTotal, type Tile } from '../../src/tiles/tile';
import { LOCALES, textOf } from '../words/translators';
import { faultsAsJson } from './plainJson';

function setUpFor(activity: Activity, wanted: Dials, seed = 1): { kit?: Kit; trial?: Trial } {
  const [{ realTiles }, dials] = [activity, activity.fit(wanted, REAL_TABLE)];
  return 'kit' in realTiles ? { kit: realTiles.kit(dials, seededRandom(seed, 0)) } : { trial: realTiles.trial(dials) };
}

/** Every level, and as many mixes of dials again. */
function settingsOf(activity: Activity, seed: number): Dials[] {
  const random = seededRandom(seed);
  const mixed = () =>
    Object.fromEntries(Object.entries(activity.dials).map(([dial, values]) => [dial, random.pick(values)])) as Dials;
  return activity.levels.flatMap((dials) => [dials, mixed()]);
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
  const lying = [call.design, call.built].flatMap((design) => design?.tiles.map(({ halves }) => halves) ?? []);
  const pictured = [...(call.model ?? []), ...lying].flatMap((tile) => (tile ? [tileIn(tile)] : []));
  // In a line, the tiles that are laid already are out of reach.
  const free = tiles.filter((tile) => id !== 'long-line' || !includesTile(pictured, tile));
  const judged = fitsAsked(call.asked, tiles[0]!) !== undefined;
  const fitting = free.filter((tile) => fitsAsked(call.asked, tile));
  return [
    [...pictured, ...call.answers].some((tile) => !includesTile(tiles, tile)) &&
      'needs a tile that the card did not ask for',
    call.answers.length === 0 && !call.key && 'has no answer',
    judged &&
      String(fitting.map((tile) => tile.id).sort()) !== String(call.answers.map((tile) => tile.id).sort()) &&
      'has a wrong key',
  ].flatMap((fault) => (fault ? [`${call.asked} ${fault}`] : []));
}

/** Digests of the kits and trials that the first release made from seed 1 at each level. */
const FIRST_RELEASE = {
  sorting: '647c13bdc8d0',
  'i-spy': 'dfa772e8c1ef',
  sequences: 'd543c0927982',
  'number-finding': '77df08e4cba1',
  'matching-cards': '18cd1470802d',
  counting: '91d8f39d8209',
  colors: 'e6ce44300bcf',
  'long-line': '5556a669ae35',
  turning: 'e75147fc6fad',
  stacking: '5492c2badfb1',
  toppling: '54defff80c91',
};

describe.each(ACTIVITIES)('$id with real tiles', (activity) => {
  test('is plain JSON, and calls only what the set-up card’s tiles can answer', () => {
    for (let seed = 0; seed < 8; seed++) {
      for (const dials of settingsOf(activity, seed)) {
        const { kit, trial } = setUpFor(activity, dials, seed);
        const where = JSON.stringify({ seed, dials });
        expect((trial?.tiles ?? kit?.calls.length) || 0, where).toBeGreaterThan(0);
        expect(faultsAsJson(kit ?? trial), where).toEqual([]);
        if (!kit) continue;
        expect(distinctTiles(kit.tiles), where).toHaveLength(kit.tiles.length);
        expect(
          kit.calls.flatMap((call) => faultsOf(call, kit.tiles, activity.id)),
          where,
        ).toEqual([]);
      }
    }
  });

  test('has words in every language', () => {
    for (const dials of activity.levels) {
      const { kit, trial } = setUpFor(activity, dials);
      const said = [...(kit ?? trial)!.setUp, ...(kit?.calls.slice(0, 3) ?? [trial!]).map(({ prompt }) => prompt)];
      for (const language of Object.keys(LOCALES)) {
        for (const words of said) expect(textOf(words, language)).not.toMatch(/\w\.\w+\.\w|\{\{|^$/);
      }
    }
  });

  test.runIf(activity.id in FIRST_RELEASE)('a seed gives the kit that it always gave', () => {
    const made = activity.levels.map((dials) => {
      const { kit, trial } = setUpFor(activity, dials);
      return trial ?? { ...kit, supports: undefined };
    });
    // Marking a number as a half changes only its word.
    const written = JSON.stringify(made, (key, value) => (key === 'half' && value === true ? undefined : value));
    expect(createHash('sha256').update(written).digest('hex').slice(0, 12)).toBe(FIRST_RELEASE[activity.id]);
  });
});

test.each([
  ['none', []],
  ['left', ['edge-anchor']],
  ['right', ['edge-anchor']],
])('a search with the anchor at %s declares the supports %j', (anchor, supports) => {
  const activity = findActivity('number-finding')!;
  expect(setUpFor(activity, { ...activity.levels[4]!, anchor }).kit!.supports).toEqual(supports);
});
