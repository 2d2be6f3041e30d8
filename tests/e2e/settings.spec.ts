import type { Page } from '@playwright/test';
import { expect, test } from './support/test';
import { button } from './support/records';
import { client, fillDevice, storedRows } from './support/session';

test.use({ hasTouch: true });

const stored = (page: Page) => page.evaluate(() => JSON.stringify({ ...localStorage }));

test('every slider works by touch alone and by keyboard alone', async ({ page }) => {
  const tried = new Set<string>();
  for (const input of ['touch', 'one-switch', 'dwell']) {
    await page.goto(`#/settings?input=${input}`);
    await expect(page.locator('html')).toHaveAttribute('data-input', input);
    await expect(page.getByRole('slider').first()).toBeVisible();
    for (const slider of await page.getByRole('slider').all()) {
      const name = await slider.evaluate((element: HTMLInputElement) => element.labels![0].textContent);
      if (tried.has(name)) continue;
      tried.add(name);
      await slider.press('Home');
      const least = await slider.inputValue();
      await page.getByRole('button', { name: `${name}: more` }).tap();
      await expect(slider).not.toHaveValue(least);
      await slider.press('ArrowLeft');
      await expect(slider).toHaveValue(least);
      await slider.tap();
      await expect(slider).not.toHaveValue(least);
    }
  }
  expect(tried.size).toBe(11);
});

test('a choice shows at once and is kept; a link’s setting is not stored', async ({ page }) => {
  await page.goto('#/settings?side=left&speech=off');
  await page.getByRole('button', { name: 'High contrast', exact: true }).tap();
  await page.getByRole('button', { name: 'Numerals', exact: true }).press('Enter');
  await page.getByRole('checkbox', { name: 'Show a clock' }).press('Space');
  await page.getByRole('button', { name: 'Español' }).tap();
  await page.reload();
  await expect(page.getByRole('region', { name: 'Vista previa' }).locator('text')).toHaveText(['3', '5', '2', '6']);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  await expect(page.getByRole('checkbox', { name: 'Mostrar un reloj' })).toBeChecked();
  expect(await stored(page)).toContain('contrast');
  expect(await stored(page)).not.toContain('left');
});

const point = (page: Page, name: string) => page.getByRole('button', { name });
const expectSize = (page: Page, size: string) =>
  expect(page.getByRole('region', { name: 'Preview' })).toHaveAttribute('data-size', size);

test('a link’s setting holds when the address changes as soon as the page has loaded', async ({ page }) => {
  await page.addInitScript(() => addEventListener('DOMContentLoaded', () => location.replace('#/settings')));
  await page.goto('#/?size=huge');
  await expectSize(page, 'huge');
});

test('starting points lie over the device’s own settings, through reloads', async ({ page }) => {
  await page.goto('#/settings');
  await button(page, 'Huge').tap();
  await point(page, 'Tremor').tap();
  await page.reload();
  await expectSize(page, 'huge');
  await button(page, 'Copy a link with these settings').click({ delay: 400 });
  await expect(page.getByText('#/?size=huge&holdTime=0.2&repeatTime=1&smoothing=0.2')).toBeVisible();
  await point(page, 'Tremor').tap();
  await expect(point(page, 'Tremor')).toHaveAttribute('aria-pressed', 'false');
  await expectSize(page, 'huge');

  await page.goto('#/settings?size=large');
  await expectSize(page, 'large');
  for (const size of ['huge', 'large']) {
    await point(page, 'Low vision').tap();
    await expectSize(page, size);
  }
});

test('a client’s starting points can be taken back after a reload, and hold in a session', async ({ page }) => {
  await fillDevice(page, [client('Ana', { settings: { size: 'large' } })]);
  await page.goto('#/therapist/client/ana/settings');
  await point(page, 'Low vision').tap();
  await point(page, 'One switch A slow').tap();
  await expect.poll(async () => JSON.stringify(await storedRows(page, 'clients'))).toContain('oneSwitch');
  await page.reload();
  await expectSize(page, 'huge');
  await point(page, 'Low vision').tap();
  await expectSize(page, 'large');
  await point(page, 'Cortical visual impairment').tap();
  await expect.poll(async () => JSON.stringify(await storedRows(page, 'clients'))).toContain('cvi');

  await page.goto('#/therapist/client/ana/start?activity=counting&seed=7');
  await page.locator('[data-schedule]').waitFor();
  await expect(page.locator('html')).toHaveAttribute('data-size', 'huge');
  await expect(page.locator('html')).toHaveAttribute('data-input', 'one-switch');
});

test('at 48 kHz, sound plays in the context that a key unlocked, and through the silent switch', async ({ page }) => {
  await page.addInitScript(() => {
    const contexts: AudioContext[] = [];
    const played: BaseAudioContext[] = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super({ sampleRate: 48_000 });
        contexts.push(this);
      }
      createBufferSource() {
        played.push(this);
        return super.createBufferSource();
      }
    };
    const { audioSession } = Object.assign(navigator, { audioSession: { type: 'auto' } });
    window['sound'] = () => [contexts.length, played.length > 0, contexts[0]?.state, audioSession.type];
  });
  await page.goto('#/settings');
  await page.locator('[data-filtered] [data-target]').last().press('Enter');
  await expect.poll(() => page.evaluate(() => window['sound']())).toEqual([1, true, 'running', 'playback']);
});

for (const lang of ['en', 'es'])
  test(`with no system voice, the ${lang} clips and the effects sound after the first touch`, async ({ page }) => {
    await page.addInitScript(() => {
      speechSynthesis.getVoices = () => [];
      const peaks: number[] = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...when) {
        if (this.buffer!.duration > 0.1) peaks.push(this.buffer!.getChannelData(0).reduce((a, b) => Math.max(a, b)));
        start.apply(this, when);
      };
      Object.assign(window, { peaks });
    });
    await page.goto(`#/settings?lang=${lang}`);
    await page.locator('[data-filtered] [data-target]').last().tap();
    // A clack, "Find" and "red": each can be heard, and none is loud.
    const heard = () => page.evaluate(() => window['peaks'].map((peak: number) => peak > 0.1 && peak < 0.8));
    await expect.poll(heard).toEqual([true, true, true]);
    // The second time, the clips are ones that were kept.
    await page.locator('[data-filtered] [data-target]').last().tap();
    await expect.poll(heard).toEqual(Array(6).fill(true));
  });
