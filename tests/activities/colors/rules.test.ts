import { expect, test } from 'vitest';
import { colors } from '../../../src/activities/colors/rules';
import { tileOf } from '../../../src/tiles/tile';
import { LIMITS } from '../limits';
import { sitDown, unevenness } from '../byHand';

test.each([1, 3, 5])('a miss at level %i records which color was taken for which', (level) => {
  const play = sitDown(colors, { level });
  const wrong = play.wrongChoices()[0]!;
  play.choose(wrong);
  const confused = { wanted: play.state().wanted, picked: Number(wrong.at(-1)) };
  expect(play.run().open.responses).toMatchObject([{ right: false, error: 'wrong-color', confused }]);
});

test('a color that is only named shows its swatch as the first cue', () => {
  const { prompt, tip } = sitDown(colors, { level: 3 }).turn();
  expect(prompt.values?.color).toMatchObject({ bare: true });
  expect(tip.values?.color).not.toHaveProperty('bare');
});

test('“red but no blue” always shows the tile with both, and picking it is half right', () => {
  for (let seed = 0; seed < 30; seed++) {
    const play = sitDown(colors, { level: 8, seed });
    play.choose(tileOf(play.state().wanted!, play.state().barred[0]!).id);
    expect(play.run().open.responses).toMatchObject([{ error: 'one-half-right' }]);
    expect(play.feedback()).toMatch(/^That one has \w+\. Find one without\.$/);
  }
});

test('two tiles have no odd one out, so the task is eased', () => {
  expect(colors.fit(colors.levels[5]!, LIMITS.hugePhone)).toMatchObject({ task: 'hear', tiles: 2 });
});

test.each([1, 4, 5, 6, 9, 10])('no place is likelier to hold the answer at level %i', (level) => {
  expect(unevenness(colors, level)).toBeLessThan(0.2);
});
