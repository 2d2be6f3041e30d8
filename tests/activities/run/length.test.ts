import { expect, test } from 'vitest';
import { iSpy } from '../../../src/activities/i-spy/rules';
import { matchingCards } from '../../../src/activities/matching-cards/rules';
import { nextEvent } from '../../../src/activities/run/nextEvent';
import { progressOf } from '../../../src/activities/run/progress';
import { sitDown } from '../byHand';

const RUNS = [iSpy, matchingCards].flatMap((activity) => [1, 7, 10].map((items) => ({ activity, items })));

test.each(RUNS)('$activity.id plays and shows exactly $items items, as levels change', async ({ activity, items }) => {
  const play = sitDown(activity, { level: 4, items, automatic: true });
  while (!play.run().finished) {
    expect(progressOf(play.run()).total).toBe(items);
    play.send(await nextEvent(play.run()));
  }
  expect(play.run().items).toHaveLength(items);
});
