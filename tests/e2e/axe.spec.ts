import type { Page } from '@playwright/test';
import { ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import { linkTo } from '../../src/activities/ids';
import { CHOICES } from '../../src/settings/schema';
import { isSwept } from '../sweep';
import { finishErrorless } from './support/activity';
import { audit } from './support/axe';
import { playRound } from './support/game';
import { openSampleClient, startFirstStep, STILL, visit } from './support/screens';
import { expect, test } from './support/test';

const PAGES = [
  '/',
  '/settings',
  '/yard',
  '/players/first',
  '/new-game',
  '/learn',
  '/rules',
  '/together',
  '/score-pad',
  '/print',
  '/print/cards',
  '/practice',
];

const WORKSPACE = ['', '/skills', '/skills/visual-closure', '/data', '/plans', '/group'];
const CLIENT = ['', '/sessions', '/activities', '/plans', '/home', '/goal/new', '/report'];

/** Records arrive after the frame is drawn. */
async function whenSettled(page: Page) {
  let last = -1;
  const grew = async () => last !== (last = await page.locator('main *').count());
  await expect.poll(grew, { intervals: [150] }).toBe(false);
}

const choose = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).first().click();

for (const [turn, theme] of CHOICES.theme.entries())
  test.describe(`axe finds no WCAG 2.2 AA violation in the ${theme} theme`, () => {
    /** The themes share out the screens. */
    const shareOf = <Screen>(all: readonly Screen[]) => all.filter((_, at) => isSwept(at + turn, 2));

    test.beforeEach(({ page }) => page.goto(`#/?theme=${theme}&${STILL}`));

    test('on the pages', async ({ page }) => {
      for (const address of shareOf(PAGES)) {
        await visit(page, address, 'main [data-target]');
        await audit(page, address);
      }
    });

    test('in the activities, and their dialogs and finish', async ({ page }) => {
      for (const { id } of shareOf(ACTIVITIES_AND_LADDERS)) {
        await visit(page, `/activity/${linkTo(id, { level: theme === 'warm' ? 2 : 5, seed: 1 })}`, '[data-board] *');
        await audit(page, id);
      }
      await visit(page, '/activity/number-finding?level=1&seed=1&items=1&errorless=on', '[data-board] *');
      await choose(page, 'Pause');
      await audit(page, 'pause');
      await choose(page, 'Levels and dials');
      await audit(page, 'dials');
      await choose(page, 'Play this');
      await finishErrorless(page);
      await audit(page, 'finish');
    });

    test('in the therapist’s workspace', async ({ page }) => {
      const client = await openSampleClient(page);
      await choose(page, 'Last session’s summary');
      const addresses = [
        new URL(page.url()).hash.slice(1),
        ...WORKSPACE.map((part) => `/therapist${part}`),
        ...CLIENT.map((part) => client + part),
      ];
      for (const address of shareOf(addresses)) {
        await visit(page, address, 'main h1');
        await whenSettled(page);
        await audit(page, address);
      }
      await visit(page, '/therapist', 'main h1');
      await choose(page, 'Remove sample clients');
      await audit(page, 'removing the samples', 'dialog[open]');
      await visit(page, `${client}/start?activity=i-spy&seed=7`, '[data-schedule]');
      await audit(page, 'a schedule');
      await startFirstStep(page);
      await audit(page, 'the strip');
    });

    test('in the game', async ({ page }) => {
      await visit(page, '/play?rules=family&players=human,easy&seed=1', '[data-hand]');
      await playRound(page, 6);
      await audit(page, 'a round');
      await choose(page, 'Pause');
      await audit(page, 'pause');
      await page.keyboard.press('Escape');
      await playRound(page);
      await audit(page, 'the end of a round');
    });
  });
