import { playOn } from './support/playOn';
import { STILL, visit } from './support/screens';
import { expect, test } from './support/test';

test('the pointing hand stops short of a standing tile’s numeral', async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await visit(page, `/activity/long-line?level=12&seed=6&size=huge&face=both&advance=tap&${STILL}`, '[data-choice]');
  await expect.poll(() => page.evaluate(playOn, { moment: 'answer shown', most: 6 } as const)).toBe(true);
  const answer = page.locator('[data-cue="answer"]');
  const tile = (await answer.boundingBox())!;
  const fingertip = await answer
    .locator('> svg:last-child > path')
    .evaluate((hand) => hand.getBoundingClientRect().top);
  expect(tile.height).toBeGreaterThan(tile.width);
  // A numeral stands 0.08 of a side above the edge.
  const reach = (tile.y + tile.height - fingertip) / tile.width;
  expect(reach).toBeGreaterThan(0);
  expect(reach).toBeLessThan(0.08);
});

test('the tally keeps clear of the held tile', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await visit(page, `/activity/toppling?level=5&seed=1&size=huge&free=true&${STILL}`, '[data-held]');
  const gap = async () => {
    const [held, tally] = await Promise.all(
      ['[data-held]', '[data-tally]'].map((one) => page.locator(one).boundingBox()),
    );
    return tally!.x - (held!.x + held!.width);
  };
  await expect.poll(gap).toBeGreaterThan(0);
});
