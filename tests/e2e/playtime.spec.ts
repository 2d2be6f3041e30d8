import { FEATHERS } from '../../src/ui/art/Chicken';
import { outcomeOf } from '../../src/storage/item';
import { heardSoFar, playByEar, withoutWords } from './support/child';
import { rawRows } from './support/stored';
import { expect, test } from './support/test';

const KEY = 'chicken-yard/players/player/';
const PLAYERS = [
  {
    id: 'brother',
    hen: 0,
    age: 7,
    settings: { size: 'large' },
    levels: { counting: { level: 7, automatic: true } },
    hatched: { 0: '', 1: '' },
  },
  { id: 'sister', hen: 3, minutes: 3 },
];

test('with every word hidden, a child picks her chicken, plays until bedtime and finds something new', async ({
  page,
}) => {
  await page.addInitScript(withoutWords);
  await page.goto('#/?pace=instant&effects=off&motion=none');
  const stored = (id: string) => page.evaluate((key) => localStorage.getItem(key), KEY + id);
  for (const [addedAt, player] of PLAYERS.entries()) {
    const record = JSON.stringify({ kind: 'player', updatedAt: 0, stamps: { '*': '' }, addedAt, ...player });
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY + player.id, record]);
  }
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-size', 'large');
  const brother = await stored('brother');

  await page.locator(`[data-target]:has(svg[color="${FEATHERS[3]}"])`).click();
  await expect(page.locator('html')).toHaveAttribute('data-size', 'standard');
  await page.locator('main [data-target]').first().click();
  const alone = await playByEar(page);
  await expect
    .poll(async () => (await heardSoFar(page)).slice(-2))
    .toEqual(['Henrietta has hatched!', 'Come and see your yard.']);

  await page.locator('[data-finished] [data-target]').click();
  const newHen = page.locator('[data-yard] [data-new]').filter({ has: page.locator('[data-mood]') });
  await expect.poll(async () => (await heardSoFar(page)).join(' ')).toContain('Henrietta lives here now');
  await newHen.click();
  await expect(newHen).toHaveCount(0);

  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes('/held')));
  const sessions = await rawRows<{ clientId: string }>(page, 'chicken-yard-playtimes', 'sessions');
  const [{ json }] = await rawRows<{ json: string }>(page, 'chicken-yard-playtimes', 'items');
  expect(sessions.map(({ clientId }) => clientId)).toEqual(['sister']);
  expect(alone).toBeGreaterThanOrEqual(3);
  expect(JSON.parse(json).filter((item) => outcomeOf(item) === 'independent').length).toBeGreaterThanOrEqual(alone - 1);
  expect(await stored('brother')).toBe(brother);
  await page.goto('#/');
  await page.locator(`[data-target][aria-pressed]:has(svg[color="${FEATHERS[0]}"])`).click();
  await page.goto('#/yard');
  await expect(page.locator('html')).toHaveAttribute('data-size', 'large');
  await expect(page.locator('[data-yard] [data-stage] [data-mood]')).toHaveCount(2);
});

test('the first visit starts a playtime in one tap, and a reload carries it on', async ({ page }) => {
  await page.goto('#/?pace=instant&speech=off&effects=off&motion=none&errorless=on');
  await page.locator('main [data-target]').first().click();
  const eggs = page.getByRole('img', { name: /of 10 done/ });
  await expect(eggs).toHaveAttribute('aria-label', '0 of 10 done');
  await expect(async () => {
    await page.locator('[data-cue="answer"]:enabled').first().click({ timeout: 2000 });
    await expect(eggs).toHaveAttribute('aria-label', '1 of 10 done', { timeout: 100 });
  }).toPass({ intervals: [0] });
  await page.reload();
  await expect(eggs).toHaveAttribute('aria-label', '1 of 10 done');
});
