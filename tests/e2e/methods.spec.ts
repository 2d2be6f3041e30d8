import { findActivity } from '../../src/activities/catalog';
import { sharedArea } from '../../src/ui/input/geometry';
import { followRun } from './support/activity';
import { METHODS } from './support/methods';
import { VIEWPORTS } from './support/screens';
import { expect, test } from './support/test';

test.use({ hasTouch: true });

const QUICK = 'pace=instant&motion=none&speech=off&effects=off';

for (const [name, start] of Object.entries(METHODS)) {
  test(`by ${name} alone: pause, resume, finish a run, play again and go home`, async ({ page }) => {
    const { query, choose } = await start(page);
    const button = (label: string) => page.getByRole('button', { name: label, exact: true });
    await page.goto(`#/activity/number-finding?level=4&seed=3&items=1&${QUICK}&${query}`);
    const plan = { activity: findActivity('number-finding')!, level: 4, seed: 3, changes: { items: 1 } };
    const run = await followRun(page, plan, { press: choose });

    await run.right();
    await choose(button('Pause'));
    await choose(button('Keep playing'));
    await run.finish();
    await expect(page.locator('[data-finished]')).toBeVisible();

    await choose(button('Again'));
    await expect(page.locator('[data-choice]').first()).toBeVisible();
    await choose(button('Pause'));
    await choose(button('Home'));
    await choose(button('Counting'));
    await expect(page).toHaveURL(/activity\/counting/);
  });
}

test('a scan brings its target into view, and a dwelling pointer can scroll', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const dwell = await METHODS.dwell(page);
  await page.goto(`#/?size=huge&${QUICK}&${dwell.query}`);
  await dwell.choose(page.getByRole('button', { name: 'Scroll down' }));
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(300);

  await page.goto('#/?input=two-switch');
  const lit = page.locator('[aria-current="true"]').first();
  await expect(lit).toBeVisible();
  for (const key of ['Space', 'Space', 'Space', 'Enter', 'Space']) await page.keyboard.press(key);
  await expect(lit).toBeInViewport({ ratio: 0.9 });
});

test('a hand that keeps to one spot is the switch on a page that scrolls, whatever lies under it', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const spot = [100, 450] as const;
  const { query, choose } = await METHODS['one-switch'](page, () => page.touchscreen.tap(...spot));
  await page.goto(`#/activity/i-spy?seed=1&${QUICK}&${query}`);
  for (const name of ['Pause', 'Home']) await choose(page.getByRole('button', { name, exact: true }));
  await expect(page).toHaveURL(/#\/$/);
  await expect
    .poll(() => page.evaluate(([x, y]) => Boolean(document.elementFromPoint(x, y)?.closest('button')), spot))
    .toBe(true);
  await choose(page.getByRole('button', { name: 'For therapists' }));
  await expect(page).toHaveURL(/#\/therapist$/);
  await choose(page.getByRole('button', { name: 'Home', exact: true }));
  await expect(page).toHaveURL(/#\/$/);
});

for (const viewport of VIEWPORTS)
  test(`a scan neither moves the board nor covers it as it rests, at ${viewport.width}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const { query } = await METHODS['one-switch'](page);
    await page.goto(`#/activity/sorting?seed=1&pace=instant&speech=off&${query}`);
    const [felt, note] = [page.locator('[data-board]'), page.locator('[data-note]')];
    await expect(page.locator('[data-choice] [data-tile]').first()).toBeVisible();
    const before = await felt.boundingBox();
    for (let steps = 0; (await note.count()) === 0; steps++) {
      expect(steps).toBeLessThan(60);
      await page.clock.fastForward(10_000);
      expect(await felt.boundingBox()).toEqual(before);
    }
    const own = (await note.boundingBox())!;
    for (const choice of await page.locator('[data-choice]').all())
      expect(sharedArea(own, (await choice.boundingBox())!)).toBe(0);
  });

test('someone who dwells can rest in a game, even with no room for the button', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const { query, choose } = await METHODS.dwell(page);
  const rest = page.locator('[data-rest]');
  await page.goto(`#/play?rules=family&players=human,easy&seed=3&size=large&${QUICK}&${query}`);
  await expect(rest).toBeVisible();

  await page.goto('#/play?size=huge');
  await expect(rest).toHaveCount(0);
  for (const name of ['Pause', 'Rest your eyes']) await choose(page.getByRole('button', { name }));
  await expect(rest).toHaveAttribute('aria-pressed', 'true');
  await choose(rest);
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test('the scan leaves a page where a helper has scrolled it', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const { query } = await METHODS['one-switch'](page);
  await page.goto(`#/settings?${QUICK}&${query}`);
  await expect(page.locator('[aria-current="true"]').first()).toBeVisible();
  const screen = await page.context().newCDPSession(page);
  const finger = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...ys: number[]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: ys.map((y) => ({ x: 4, y })) });
  await finger('touchStart', 600);
  for (let y = 560; y >= 200; y -= 40) await finger('touchMove', y);
  await finger('touchEnd');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(200);

  // The page may still be gliding, so the test counts the pulls and does not compare places.
  const pulls = await page.evaluateHandle(() => {
    const pulled: Element[] = [];
    Element.prototype.scrollIntoView = function () {
      pulled.push(this);
    };
    return pulled;
  });
  for (let steps = 0; steps < 3; steps++) await page.clock.fastForward(10_000);
  expect(await pulls.evaluate(({ length }) => length)).toBe(0);
});
