import { readFileSync } from 'node:fs';
import { ACTIVITY_IDS, linkTo, MORE_LADDER_IDS } from '../../src/activities/ids';
import { CHOICES } from '../../src/settings/schema';
import { seededRandom, type Random } from '../../src/tiles/random';
import { FULL, isSwept } from '../sweep';
import { catchUp } from './support/catchUp';
import { watchFaults } from './support/faults';
import { makeQuickLock } from './support/quickLock';
import { BACKUP, CLIENT_PAGE, restoreAndLock } from './support/records';
import { getPastLock, screenFaults, SIZES, tapControl, wander } from './support/wander';
import { findWayHome } from './support/wayHome';
import { expect, test } from './support/test';

// A longer run: FULL_SWEEP=1 WANDER_STEPS=100 WANDER_SEED=2 npx playwright test random
const STEPS = Number(process.env.WANDER_STEPS ?? (FULL ? 6 : 4));
const SEED = Number(process.env.WANDER_SEED ?? 1);

const linkIn = (fixture: string) => new URL(readFileSync(`tests/fixtures/${fixture}`, 'utf8').trim()).hash;

const STARTS = {
  family: [
    '#/',
    '#/new-game',
    '#/play?rules=family&players=human,easy',
    '#/play?rules=tin&players=human,human,clever',
    '#/learn',
    '#/rules',
    '#/score-pad',
    '#/settings',
    '#/together',
    '#/print',
    '#/print/i-spy',
    linkIn('practice-link-v1.txt'),
  ],
  activity: [...ACTIVITY_IDS, ...MORE_LADDER_IDS].map((id) => `#/activity/${linkTo(id)}`),
  therapist: [
    ...['', '/reports', '/skills', '/plans', '/group'].map((screen) => `#/therapist${screen}`),
    linkIn('results-link-v1.txt'),
    '#/therapist/data',
  ],
  client: [
    ...['', '/sessions', '/activities', '/plans', '/home', '/settings', '/goal/new', '/report'],
    ...['/start', '/start?activity=chicken-foot', '/start?activity=sorting&medium=tiles'],
  ].map((part) => CLIENT_PAGE + part),
  sample: ['/settings', '/start', '/start?activity=sorting&medium=tiles'].map((part) => CLIENT_PAGE + part),
};

function withSettings(address: string, random: Random): string {
  const query = new URLSearchParams({ pace: 'instant', seed: `${random.int(1, 999)}`, level: `${random.int(1, 8)}` });
  for (const key of ['size', 'face', 'theme', 'look', 'side', 'input', 'errorless', 'advance', 'clock'] as const)
    if (random.int(1, 4) === 1) query.set(key, random.pick(CHOICES[key]));
  query.set('lang', random.pick(['en', 'es']));
  return `${address}${address.includes('?') ? '&' : '?'}${query}`;
}

test.use({ hasTouch: true, acceptDownloads: false });

for (const [group, [name, starts]] of Object.entries(STARTS).entries()) {
  test(`random use of the ${name} screens meets no error or dead end`, async ({ page, baseURL }) => {
    test.setTimeout(180_000 + starts.length * STEPS * 2000);
    const faults = await watchFaults(page, baseURL);
    page.on('filechooser', (chooser) => void chooser.setFiles('tests/fixtures/game-v1.json').catch(() => {}));
    await page.addInitScript(() => (window.print = () => {}));
    const contents = name === 'sample' ? BACKUP.replace('"sample":false', '"sample":true') : BACKUP;
    const code = await restoreAndLock(page, contents, makeQuickLock);
    const unlock = () => getPastLock(page, code);

    for (const [index, start] of starts.entries()) {
      // The ladders are many and much alike, so a quarter stand for them.
      if (start.includes('ladder=') && !isSwept(index, 4)) continue;
      const random = seededRandom(SEED, group, index);
      const [size, address] = [random.pick(SIZES), withSettings(start, random)];
      const trail = [`open ${address} at ${size.width}×${size.height}`];
      try {
        await page.setViewportSize(size);
        await page.goto(address);
        // Loading the app again takes longer than the steps do.
        if (isSwept(index, 8)) await page.reload();
        for (let step = 0; step < STEPS && faults.length === 0; step++) {
          await unlock();
          trail.push(await wander(page, random));
          await catchUp(page);
          faults.push(...(await page.evaluate(screenFaults)));
        }
        if (faults.length === 0) await findWayHome(page, unlock);
      } catch (error) {
        faults.push(error.message);
      }
      if (faults.length > 0) await page.screenshot({ path: test.info().outputPath(`${index}.png`) });
      const story = [trail[0], `… ${trail.length - 1} steps, ending:`, ...trail.slice(1).slice(-12), page.url()];
      expect.soft(faults.splice(0), story.join('\n')).toEqual([]);
    }
  });
}

/** Runs in the page: notes each thing that only a grown-up should bring about. */
function watchDoings(): void {
  const note = (what: string) => void window.noteDoing(what);
  window.print = () => note('print');
  navigator.share = async () => note('share');
  document.addEventListener('click', ({ target }) => (target as Element).matches('[type=file]') && note('pick'), true);
  URL.createObjectURL = () => (note('download'), '');
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (/settings|setup|score-pad/.test(key)) note(`write ${key}`);
    setItem.call(this, key, value);
  };
}

test('a toddler’s taps save no file, change nothing that lasts and open no grown-up’s screen', async ({ page }) => {
  const doings: string[] = [];
  await page.exposeFunction('noteDoing', (what: string) => doings.push(what));
  await page.addInitScript(watchDoings);
  const tap = (name: string) => page.getByRole('button', { name, exact: true }).tap();
  const random = seededRandom(SEED);
  // Chance would seldom come upon these, so they are tapped first, and the random taps go on from there.
  const walks = {
    '#/': ['Printouts', 'Score pad', 'Settings'],
    '#/new-game': ['Open a game file'],
    '#/practice': ['Choose a file'],
    '#/play?rules=family&players=human,easy': ['Pause', 'Save to a file'],
    '#/activity/counting': ['Pause', 'Harder', 'Pause', 'Harder', 'Pause', 'Levels and dials'],
  };
  for (const [address, names] of Object.entries(walks)) {
    await page.goto(address);
    for (const name of names) await tap(name);
    const trail = [address];
    for (let step = 0; step < STEPS; step++) {
      await catchUp(page);
      expect(page.url(), trail.join('\n')).not.toMatch(/#\/(settings|therapist|print|score-pad|players)/);
      trail.push(await tapControl(page, random.float()));
    }
    expect(doings, trail.join('\n')).toEqual([]);
    await page.goto('#/rules');
  }
  await page.goto('#/activity/counting');
  await tap('Pause');
  await expect(page.getByRole('dialog')).toContainText('Level 1');
});
