import { expect, test } from 'vitest';
import { findActivity } from '../../../src/activities/catalog';
import { levelFound } from '../../../src/activities/run/progress';
import { outcomeOf, whyUncounted } from '../../../src/storage/item';
import { sitDown } from '../byHand';
import { untilAsked } from '../remembering';

const SEQUENTIAL = findActivity('sequences:sequential-memory')!;

test.each(['matching-cards:visual-memory', 'sequences:sequential-memory', 'sorting:executive-function'])(
  'Skip before anything of %s has been asked is no miss, and moves the run on',
  (id) => {
    const play = sitDown(findActivity(id)!, { level: 3, items: 1 });
    play.send({ kind: 'skip' });
    expect([play.run().items.map(whyUncounted), play.run().finished]).toEqual([['skipped'], true]);
  },
);

test.each([
  'matching-cards:visual-memory',
  'sequences:sequential-memory',
  'counting:mental-math',
  'sorting:executive-function',
  'number-finding:visual-scanning',
  'designs',
])('in Finding a level, Skip at first sight of an item of %s is a miss, and the level comes down', (id) => {
  const play = sitDown(findActivity(id)!, { level: 9, finding: true, items: 12 });
  while (!play.run().finished) play.send({ kind: 'skip' });
  expect(play.run().items[1].level).toBeLessThan(9);
  expect(levelFound(play.run())).toBe(1);
});

test('a pause does not wipe a sequence that was begun wrongly', () => {
  const outcomeAfter = (pick: (play) => string) => {
    const play = sitDown(SEQUENTIAL, { level: 5 });
    untilAsked(play);
    play.choose(pick(play));
    play.send({ kind: 'break' });
    return play.run().items.map(outcomeOf);
  };
  expect(outcomeAfter((play) => play.wrongChoices()[0])).toEqual(['missed']);
  expect(outcomeAfter((play) => play.turn().right[0])).toEqual(['not counted']);
});

test('a pause while a wrong pair is face up files the pair that was asked for', () => {
  const play = sitDown(findActivity('matching-cards')!, { level: 9 });
  while (play.run().open.responses.length === 0) {
    play.wait();
    play.choose(play.turn().choices.find((id) => !play.turn().right.includes(id)) ?? play.turn().choices[0]);
  }
  play.send({ kind: 'break' });
  expect(play.run().items).toMatchObject([{ result: 'missed', asked: expect.stringMatching(/^pair \d-\d$/) }]);
});

test('Harder during the review of a run’s last item deals no more', () => {
  const play = sitDown(SEQUENTIAL, { level: 2, items: 1 });
  untilAsked(play);
  while (play.run().items.length === 0) play.choose(play.wrongChoices()[0]);
  play.send({ kind: 'harder' });
  play.wait();
  play.send({ kind: 'next' });
  expect([play.run().finished, play.run().items.length]).toEqual([true, 1]);
});

test.each(['number-finding', 'i-spy:figure-ground'])(
  'in Finding a level, a target of %s that is left by Skip counts against the level',
  (id) => {
    const play = sitDown(findActivity(id)!, { finding: true, items: 11 });
    while (!play.run().finished) {
      play.chooseRight();
      play.send({ kind: 'skip' });
    }
    expect(levelFound(play.run())).toBe(1);
  },
);

test('a wait whose task was left undone is recorded as a support', () => {
  const supportsAfter = (compares: boolean) => {
    const play = sitDown(findActivity('matching-cards:visual-memory')!, { level: 6 });
    play.chooseRight();
    play.wait();
    if (compares) play.chooseRight();
    play.send({ kind: 'elapse' });
    play.wait();
    play.chooseRight();
    return play.run().items[0].supports;
  };
  expect([supportsAfter(false), supportsAfter(true)]).toEqual([['idle-wait'], []]);
});
