import { readFileSync } from 'node:fs';
import { ACTIVITY_IDS, linkTo, MORE_LADDER_IDS } from '../../src/activities/ids';
import { CHOICES } from '../../src/settings/schema';
import { seededRandom, type Random } from '../../src/tiles/random';
import { catchUp } from './support/catchUp';
import { watchFaults } from './support/faults';
import { BACKUP, CLIENT_PAGE, restoreAndLock } from './support/records';
import { getPastLock, screenFaults, SIZES, wander } from './support/wander';
import { findWayHome } from './support/wayHome';
import { expect, test } from './support/test';

// A longer run: WANDER_STEPS=100 WANDER_SEED=2 npx playwright test random
const STEPS = Number(process.env.WANDER_STEPS ?? 6);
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
    const code = await restoreAndLock(page, contents);
    const unlock = () => getPastLock(page, code);

    for (const [index, start] of starts.entries()) {
      const random = seededRandom(SEED, group, index);
      const [size, address] = [random.pick(SIZES), withSettings(start, random)];
      const trail = [`open ${address} at ${size.width}×${size.height}`];
      try {
        await page.setViewportSize(size);
        await page.goto(address);
        await page.reload();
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
