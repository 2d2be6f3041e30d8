import { expect, test } from 'vitest';
import { targetsOf } from '../../../src/activities/boards/search/state';
import { numberFinding } from '../../../src/activities/number-finding/rules';
import { outcomeOf } from '../../../src/storage/item';
import { LIMITS } from '../limits';
import { sitDown, unevenness } from '../byHand';

test('each target is an item with its spot, and those left at Done are missed', () => {
  const play = sitDown(numberFinding, { level: 5 });
  play.choose(play.turn().right.at(-1)!);
  play.choose('done');
  const [found, ...missed] = play.run().items;
  expect(outcomeOf(found!)).toBe('independent');
  expect(missed.map(outcomeOf)).toEqual(Array(5).fill('missed'));
  expect(missed.filter(({ spot }) => spot!.x > 0 && spot!.x <= found!.spot!.x)).toHaveLength(5);
  expect(play.feedback()).toBe('These were hiding.');
});

test('with the count in view, an early Done is a reminder the first time and the end the second', () => {
  const play = sitDown(numberFinding, { level: 1 });
  play.choose('done');
  expect(play.run().items).toEqual([]);
  play.choose('done');
  expect(play.run().items.map(outcomeOf)).toEqual(['missed', 'missed']);
  expect(play.run().items[0]!.responses[0]!.error).toBe('left-out');
});

test('only the count in view tells that all are found', () => {
  const prompts = [true, false].map((remaining) => {
    const play = sitDown(numberFinding, { changes: { remaining } });
    play.chooseRight();
    play.chooseRight();
    return play.prompt();
  });
  expect(prompts).toEqual(['All found! Press Done', 'Find all the threes']);
});

test('wrong and repeated picks teach, and are kept apart from omissions even after the last find', () => {
  const play = sitDown(numberFinding, { level: 1 });
  play.choose('0-2');
  expect(play.feedback()).toBe('That one is blank and two. Find a tile with three.');
  play.choose('1-3');
  play.choose('2-3');
  play.choose('1-3');
  play.choose('done');
  const strays = play.run().items.flatMap(({ responses }) => responses.filter(({ stray }) => stray));
  expect(strays.map(({ error }) => error)).toEqual(['one-pip-off', 'picked-again']);
  expect(play.run().items.map(({ result }) => result)).toEqual(['right', 'right']);
});

test('in check mode right, wrong and repeated picks look and sound alike', () => {
  const play = sitDown(numberFinding, { level: 4, changes: { check: true } });
  const [target, prompt] = [play.turn().right[0]!, play.prompt()];
  for (const id of [target, ...play.wrongChoices().slice(0, 3), target]) {
    play.choose(id);
    const { feedback, sound, open } = play.run();
    expect([feedback, sound?.effect, open.missed, open.rung, play.prompt()]).toEqual([
      undefined,
      'clack',
      undefined,
      0,
      prompt,
    ]);
  }
});

test('supports are recorded', () => {
  const play = sitDown(numberFinding, { level: 4, changes: { anchor: 'left' } });
  play.chooseRight();
  expect(play.run().items[0]!.supports).toEqual(['edge-anchor', 'count-left', 'pip-colors']);
});

test('the top level is the whole set, and a phone holds fewer and says so', () => {
  const top = sitDown(numberFinding, { level: 10 });
  expect([top.state().tiles.length, targetsOf(top.state()).length]).toEqual([55, 10]);
  const phone = sitDown(numberFinding, { level: 10 }, LIMITS.phone);
  phone.chooseRight();
  expect(phone.run().items[0]).toMatchObject({ fitted: true, level: null, choices: phone.run().board.dials.tiles });
});

test.each(Object.entries(LIMITS))('targets lie evenly left and right of the middle of the %s felt', (_, limits) => {
  const xs = Array.from({ length: 400 }, (_, seed) => {
    const { state } = sitDown(numberFinding, { level: 5, seed }, limits);
    return numberFinding.unfound!(state(), limits).map(({ spot }) => spot!.x);
  }).flat();
  expect(Math.abs(xs.filter((x) => x < 0.5).length / xs.length - 0.5)).toBeLessThan(0.07);
});

test.each([1, 2, 4, 10])('no place is likelier to hold a target at level %i', (level) => {
  expect(unevenness(numberFinding, level)).toBeLessThan(0.2);
});
