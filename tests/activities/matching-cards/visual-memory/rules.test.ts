import { expect, test } from 'vitest';
import { inCells, LYING } from '../../../../src/activities/boards/cells';
import { splitFor } from '../../../../src/activities/matching-cards/visual-memory/layout';
import { visualMemory } from '../../../../src/activities/matching-cards/visual-memory/rules';
import { outcomeOf } from '../../../../src/storage/item';
import { sitDown } from '../../byHand';
import { LIMITS } from '../../limits';
import { boardOf, expectLaidOut } from '../../play';
import { untilAsked } from '../../remembering';

function inTheWait() {
  const play = sitDown(visualMemory, { level: 6 });
  play.choose('ready');
  play.wait();
  return play;
}

test.each(visualMemory.dials.wait.flatMap((wait) => [false, true].map((busy) => ({ wait, busy }))))(
  'a wait of $wait s is that long, with busy $busy',
  (changes) => {
    const [, , look, ...waiting] = untilAsked(boardOf(visualMemory, 9, 1, changes));
    expect(look).toMatchObject({ ms: 3000, glance: true });
    expect(waiting.reduce((sum, turn) => sum + (turn.deadline ?? turn).ms, 0)).toBe(changes.wait * 1000);
    expect(waiting.at(-1)).toMatchObject({ kind: 'wait', glance: true });
  },
);

test('what is done in the wait neither moves its end nor reaches the record', () => {
  const play = inTheWait();
  const { deadline } = play.turn();
  for (let picks = 0; picks < 30; picks++) play.choose('left');
  expect(play.turn().deadline).toEqual(deadline);
  expect(deadline!.stretches).toBeUndefined();
  untilAsked(play);
  play.chooseRight();
  expect(play.run().items).toMatchObject([{ responses: [{ right: true }], values: { 'longest-wait': 10 } }]);
  expect(outcomeOf(play.run().items[0])).toBe('independent');
});

test('a hint before the question is no cue, but one at the question is', () => {
  const play = sitDown(visualMemory, { level: 6 });
  play.send({ kind: 'hint' });
  play.choose('ready');
  play.wait();
  play.send({ kind: 'hint' });
  untilAsked(play);
  expect([play.run().open.rung, play.feedback()]).toEqual([0, undefined]);
  play.send({ kind: 'hint' });
  play.chooseRight();
  expect(play.run().items.map(({ cues }) => cues.app)).toEqual([1]);
});

test('a therapist’s cue during the wait counts against the item', () => {
  const play = inTheWait();
  play.send({ kind: 'cue', cue: 'verbal' });
  play.choose('left');
  untilAsked(play);
  play.chooseRight();
  expect(play.run().items.map(outcomeOf)).toEqual(['cued']);
});

test('a miss shows the tile again, and the item is no longer independent', () => {
  const play = inTheWait();
  untilAsked(play);
  play.choose(play.wrongChoices()[0]);
  expect([play.prompt(), play.turn().inMind]).toEqual(['Find this tile', false]);
  play.chooseRight();
  expect(play.run().items.map(outcomeOf)).toEqual(['cued']);
});

test.each(['landscape', 'portrait', 'phone'] as const)('every level is played unchanged: %s', (screen) => {
  for (const dials of visualMemory.levels) {
    expect(visualMemory.fit(dials, LIMITS[screen])).toEqual(dials);
    const { tray } = splitFor(dials, LIMITS[screen], false);
    expectLaidOut(inCells(dials.choices, LYING, tray), LIMITS[screen], 48);
  }
});
