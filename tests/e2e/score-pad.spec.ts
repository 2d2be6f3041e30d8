import { lastingFaults } from './support/screens';
import { expect, test } from './support/test';

test('a game is scored by typing and tapping, survives a reload, and is fixed', async ({ page }) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  const total = (name: string) => page.getByRole('textbox', { name }).last();
  const totals = page.locator('[data-total]');
  await page.goto('#/score-pad');
  await total('Player 1').fill('<b>Gran');
  await press('Start scoring');

  await total('Gran').fill('5 7');
  await press('Save the round');
  await expect(page.getByRole('alert')).toHaveText([/Put \+ between/, /Type a total/]);
  await total('Gran').fill(' 5+7 ');
  await page.getByRole('checkbox', { name: 'Yolked +25' }).first().click();
  await press('Tiles');
  await expect(page.locator('button:has([data-tile="0-0"])')).toBeDisabled();
  await page.locator('button:has([data-tile="3-5"])').click();
  await press('Done');

  await page.reload();
  await total('Gran').press('Enter');
  await expect(totals).toHaveText(['37', '8']);

  await press('Fix round 1');
  await total('Gran').fill('2');
  await press('Save');
  await page.reload();
  await expect(totals).toHaveText(['27', '8']);

  await press('New game');
  await expect(total('Player 1')).toHaveValue('<b>Gran');
  await press('Start scoring');
  await total('Gran').fill('4');
  await page.reload();
  await press('Earlier score sheets');
  await page.getByRole('button', { name: /Gran: 27, Player 2: 8/ }).click();
  await expect(totals).toHaveText(['27', '8']);

  await press('Fix round 1');
  await press('Remove this round');
  await press('Remove');
  await expect(totals).toHaveText(['0', '0']);
  await press('Earlier score sheets');
  await page.getByRole('button', { name: /Round 1 of 10/ }).click();
  await expect(total('Gran')).toHaveValue('4');
});

test('neither the tile picker nor Back drops what was typed', async ({ page }) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  const field = page.getByRole('textbox', { name: 'Player 2' }).last();
  const tile = page.locator('button:has([data-tile="3-5"])');
  await page.goto('#/score-pad');
  await press('Start scoring');
  await field.fill('23');
  for (const [taps, way] of [
    [1, 'Cancel'],
    [2, 'Done'],
  ] as const) {
    await press('Tiles');
    for (let tap = 0; tap < taps; tap++) await tile.click();
    await press(way);
    await expect(field).toHaveValue('23');
  }
  await page.getByRole('checkbox', { name: 'Yolked +25' }).first().click();
  await press('Save the round');
  await expect(page.locator('[data-total]')).toHaveText(['25', '23']);

  for (const form of ['Fix round 1', 'Players and rules']) {
    await press(form);
    await field.fill('9');
    await page.goBack();
    await press('Keep editing');
    await expect(field).toHaveValue('9');
    await page.goBack();
    await press('Discard');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.locator('[data-total]')).toHaveText(['25', '23']);
  }
});

test('equal totals share the win, and a damaged pad is set aside', async ({ page }) => {
  const load = async (text: string) => {
    await page.evaluate((pad) => localStorage.setItem('chicken-yard/score-pad', pad), text);
    await page.reload();
  };
  const round = [{ tiles: ['1-2'] }, { typed: '3', yolked: false }];
  await page.goto('#/score-pad');
  await load(
    JSON.stringify({
      version: 1,
      preset: 'tin',
      changes: { rounds: 1 },
      names: ['', ''],
      rounds: [round],
      open: round,
    }),
  );
  await expect(page.locator('[data-finished]')).toHaveText('Player 1 and Player 2 share the win!');

  await load('{"version":');
  await expect(page.getByRole('alert')).toContainText('set aside');
  await page.getByRole('button', { name: 'Start scoring' }).click();
  expect(await page.evaluate(() => localStorage.getItem('chicken-yard/score-pad/set-aside'))).toBe('{"version":');
});

test('the tile picker shows two rows on a phone held sideways, in huge print', async ({ page }) => {
  const press = (name: RegExp) => page.getByRole('button', { name }).first().click();
  const tiles = page.locator('dialog [data-tile]');
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('#/score-pad?size=huge&lang=es');
  await press(/^Empezar/);
  for (const [typed, seen] of [
    ['', 6],
    ['23', 8],
  ] as const) {
    await page.getByRole('textbox', { name: 'Jugador 1' }).fill(typed);
    await press(/^Fichas/);
    await expect(tiles.nth(seen - 1)).toBeInViewport({ ratio: 0.95 });
    expect(await lastingFaults(page, 'huge')).toEqual([]);
    await press(/^Cancelar/);
  }
});
