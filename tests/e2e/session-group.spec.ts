import type { Session } from '../../src/storage/records/session';
import { playRound } from './support/game';
import { button } from './support/records';
import { client, csvOf, endEarly, fillDevice, noteBox, startStep, storedRows, strip } from './support/session';
import { expect, test } from './support/test';

test('two clients play together, each with their own supports and their own record', async ({ page }) => {
  await fillDevice(page, [
    client('Odalys', { settings: { errorless: 'on' }, levels: { 'i-spy': 1 } }),
    client('Kwame', { settings: { errorless: 'on', theme: 'contrast' }, levels: { 'i-spy': 3 } }),
    client('Bartholomew'),
  ]);
  await page.goto('#/therapist/group?seed=4&pace=instant');
  await button(page, 'Odalys').click();
  await expect(button(page, 'Start')).toBeDisabled();
  await button(page, 'Kwame').click();
  await page.getByRole('region', { name: 'I Spy' }).getByRole('button', { name: '2', exact: true }).click();
  await button(page, 'Start').click();
  await startStep(page);

  for (const [name, theme] of [
    ['Odalys', 'warm'],
    ['Kwame', 'contrast'],
    ['Odalys', 'warm'],
    ['Kwame', 'contrast'],
  ] as const) {
    await expect(page.locator('[data-prompt]')).toContainText(`${name}: I spy`);
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    if (name === 'Kwame') await strip(page, 'visual').click();
    await page.locator('[data-cue="answer"]:enabled').click();
  }
  await button(page, 'Next').click();
  await startStep(page);
  await playRound(page, 8);
  await page.reload();
  await startStep(page);
  await expect(page.locator('[data-hand]')).toBeVisible();
  expect(await page.content()).not.toMatch(/bartholomew/i);
  expect(JSON.stringify(await storedRows(page, 'games'))).toMatch(/^(?!.*(Odalys|Kwame)).*"moves":\[\{/);
  await playRound(page);
  await page.locator('[data-finished] [data-next]').click();
  await button(page, 'Finish and see the summary').click();
  await expect(noteBox(page)).toHaveValue(/I Spy, level 1.*No cues[^]*Chicken Foot.*\d+ turns[^]*Group session/);
  await expect(noteBox(page)).not.toHaveValue(/Kwame/);

  const sessions = await storedRows<Session>(page, 'sessions');
  expect(sessions).toHaveLength(2);
  const items = await storedRows<{ id: string; json: string }>(page, 'items');
  for (const [own, other, level, cues] of [
    ['odalys', 'kwame', '1', '0'],
    ['kwame', 'odalys', '3', '1'],
  ] as const) {
    const record = sessions.find(({ clientId }) => clientId === own)!;
    const { json } = items.find(({ id }) => id === record.id)!;
    expect(JSON.stringify(record) + json).not.toMatch(new RegExp(other, 'i'));
    expect(new Set(JSON.parse(json).map(({ seat }: { seat: number }) => seat))).toEqual(new Set([record.seat]));
    const rows = await csvOf(page, own);
    expect(rows.slice(0, 2)).toMatchObject(Array(2).fill({ activity: 'i-spy', level, visual_cues: cues }));
    expect(new Set(rows.slice(2).map((row) => `${row.activity} ${row.outcome}`))).toEqual(
      new Set(['chicken-foot measured']),
    );
  }

  // A group's session is not repeated for one client, so her plans offer no button that would only lead back to them.
  await page.goto('#/therapist/client/odalys/plans');
  await expect(page.getByRole('heading', { name: 'Ready-made' })).toBeVisible();
  await expect(button(page, 'Start session')).toHaveCount(0);
});

test('a race is in the largest print among its clients, so that a claim moves no tile', async ({ page }) => {
  await fillDevice(page, [
    client('Odalys'),
    client('Kwame', { settings: { size: 'huge' } }),
    client('Bartholomew', { settings: { input: 'dwell' } }),
  ]);
  await page.goto('#/therapist/group?seed=4&pace=instant&motion=none');
  for (const name of ['Odalys', 'Kwame', 'Bartholomew', 'Race']) await button(page, name).click();
  await expect(page.getByText('Bartholomew uses a switch or dwell')).toBeVisible();
  await expect(button(page, 'Start')).toBeDisabled();
  for (const name of ['Bartholomew', 'Start']) await button(page, name).first().click();
  await startStep(page);

  const places = () =>
    page
      .locator('[data-choice] [data-tile]')
      .evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().toJSON()));
  await expect(page.locator('[data-choice="claim-0"]:enabled')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-size', 'huge');
  const before = await places();
  await page.locator('[data-choice="claim-0"]').click();
  await expect(page.locator('[data-prompt]')).toContainText('Odalys');
  await expect(page.locator('html')).toHaveAttribute('data-size', 'huge');
  expect(before.length).toBeGreaterThan(1);
  expect(await places()).toEqual(before);
});

test('in a race the strip acts on whoever has claimed the clue, and otherwise asks', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await fillDevice(page, [client('Odalys'), client('Kwame')]);
  await page.goto('#/therapist/group?seed=4&pace=instant');
  for (const name of ['Odalys', 'Kwame', 'Race', 'Start']) await button(page, name).click();
  await startStep(page);
  const named = page.getByRole('complementary', { name: 'Therapist' }).locator('> bdi');
  const claim = page.locator('[data-choice="claim-1"]:enabled');

  await expect(claim).toBeVisible();
  await expect(named).toHaveText('Everyone');
  await strip(page, 'verbal').click();
  await page.getByRole('dialog', { name: 'Who was the verbal cue for?' }).getByText('Odalys').click();
  await strip(page, 'skip').click();

  await page.locator('[data-board="1"]').locator(claim).click();
  await expect(named).toHaveText('Kwame');
  await expect(named).toBeVisible();
  await strip(page, 'physical').click();
  await strip(page, 'skip').click();
  await endEarly(page);
  expect(await csvOf(page, 'odalys')).toMatchObject([{ outcome: 'not counted', verbal_cues: '1', physical_cues: '0' }]);
  expect(await csvOf(page, 'kwame')).toMatchObject([{ outcome: 'missed', verbal_cues: '0', physical_cues: '1' }]);
});
