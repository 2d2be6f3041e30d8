import { expect, test } from 'vitest';
import { ACTIVITIES_AND_LADDERS, findActivity } from '../../src/activities/catalog';
import { LADDER_IDS, linkedId, linkTo } from '../../src/activities/ids';
import { fixture } from '../fixtures/fixture';

// Records, goals, plans and links hold a level's number. Each fixture has the dials that a level changes from the last.
const PINNED = { ...JSON.parse(fixture('levels-v1.json')), ...JSON.parse(fixture('levels-v2.json')) };

test.each(Object.keys(PINNED))('each level of %s still means what it did', (id) => {
  let dials = {};
  for (const [level, changes] of Object.entries(PINNED[id])) {
    dials = { ...dials, ...changes };
    expect(findActivity(id)?.levels[Number(level) - 1], `level ${level}`).toMatchObject(dials);
  }
});

test('every level is pinned', () => {
  for (const { id, levels } of ACTIVITIES_AND_LADDERS) expect(Object.keys(PINNED[id]), id).toHaveLength(levels.length);
});

test.each([
  ['matching-cards?level=6', 'matching-cards'],
  ['matching-cards?ladder=&level=6', 'matching-cards'],
  ['matching-cards?ladder=visual-closure&level=3', 'matching-cards:visual-closure'],
  ['Matching-Cards?ladder=Visual-Closure', 'matching-cards:visual-closure'],
  ['i-spy?ladder=visual-closure', 'matching-cards:visual-closure'],
  ['designs?ladder=spatial-relations', 'designs'],
  ['matching-cards?ladder=juggling', undefined],
  ['matching-cards?ladder=constructor', undefined],
])('the link %s means %s', (link, id) => {
  const [activity, query] = link.split('?');
  expect(linkedId(activity, new URLSearchParams(query))).toBe(id);
});

test.each(Object.values(LADDER_IDS))('the link to %s leads back to it', (id) => {
  const [activity, query] = linkTo(id, { level: 3 }).split('?');
  expect(linkedId(activity, new URLSearchParams(query))).toBe(id);
});
