import type { Page } from '@playwright/test';
import type { Match } from '../../src/game/match/match';
import type { Supports } from '../../src/game/match/supports';
import { tileSet } from '../../src/tiles/tile';
import { auditStrictly } from './support/axe';
import { handTile, playRound, prompt, resume, savedRecord } from './support/game';
import { VIEWPORTS } from './support/screens';
import { staged } from './support/staged';
import { expect, test } from './support/test';

const movesOf = async (page: Page) => (await savedRecord(page)).rounds[0]!.moves;
const placeFor = (page: Page, number: number) => page.locator(`[data-needs="${number}"]:not([data-barred])`).first();

async function lay(page: Page, id: string, number: number): Promise<void> {
  await handTile(page, id).click();
  await placeFor(page, number).click();
}

/** What sticks out of the window, is too small to hit, or lies under something else. */
function misplaced(page: Page, least: number): Promise<string[]> {
  return page.evaluate((least) => {
    const faults = [...document.querySelectorAll('[data-target], [data-prompt], [data-seat]')].filter((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) return true;
      if (!element.matches('[data-target]')) return element.scrollWidth > element.clientWidth + 1;
      const onTop = element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
      return Math.min(width, height) < least - 0.5 || !onTop;
    });
    const { scrollWidth, scrollHeight } = document.documentElement;
    const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
    return [...scrolls, ...faults.map((element) => element.getAttribute('aria-label') ?? element.textContent)];
  }, least);
}

test('a tile on the toe of an unfinished foot is refused, with what is needed', async ({ page }) => {
  await resume(
    page,
    staged('6-6 6-2 6-4 4-5 4-0 5-0 | 6-1 6-3 4-4 1-1 2-2 3-3', {
      moves: 5,
      people: 2,
      supports: [{ hand: 'open' }, { hand: 'open' }],
    }),
  );
  await lay(page, '4-4', 4);
  await expect(page.locator('[data-call]')).toHaveText('Chickie fours!');
  await lay(page, '4-5', 4);
  await handTile(page, '1-1').click();
  await page.locator('[data-place="4-5:0"]').click();
  await expect(prompt(page)).toHaveText('The foot needs fours first');
  expect(await movesOf(page)).toHaveLength(7);
});

test('five quick taps on the yard draw one tile', async ({ page }) => {
  await resume(page, staged('1-2 1-3 1-4 | 6-6 6-1 6-2', { draws: '0-0 0-1 0-2 0-3 0-4', moves: 1 }));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator('[data-yard]').click({ clickCount: 5 });
  await expect(prompt(page)).toHaveText('Just one tile a turn');
  expect((await movesOf(page)).filter((move) => move.draw)).toHaveLength(1);
});

test("a dragged tile is played through a turn of the tablet, and taken back with the bot's reply", async ({ page }) => {
  await resume(page, staged('6-1 6-3 2-2 | 6-6 6-2 5-5', { moves: 1 }));
  await handTile(page, '1-6').hover();
  await page.mouse.down();
  await page.mouse.move(500, 500, { steps: 4 });
  for (const [layout, width, height] of [
    ['tall', 820, 1180],
    ['side', 844, 390],
    ['narrow', 390, 844],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(`[data-layout="${layout}"]`)).toBeVisible();
  }
  await page.mouse.up();
  await expect(handTile(page, '1-6')).toHaveAttribute('aria-pressed', 'true');
  await handTile(page, '1-6').dragTo(placeFor(page, 6), { steps: 4 });
  await expect.poll(() => movesOf(page)).toHaveLength(3);

  await page.getByRole('button', { name: 'Take back' }).click();
  await expect(handTile(page, '1-6')).toBeEnabled();
  expect(await movesOf(page)).toHaveLength(1);
  await expect(page.getByRole('button', { name: 'Take back' })).toBeDisabled();
});

test('secret hands stay out of the page, and each seat has its own size', async ({ page }) => {
  await resume(
    page,
    staged('6-6 6-1 2-2 | 6-2 6-3 5-5', { people: 2, supports: [{}, { settings: { size: 'large' } }] }),
  );
  await expect(prompt(page)).toHaveText('It’s Seat 0’s turn');
  await expect(page.locator('[data-tile]')).toHaveCount(0);
  await page.locator('[data-curtain]').click();
  await handTile(page, '6-6').click();

  await expect(prompt(page)).toHaveText('It’s Seat 1’s turn');
  await expect(page.locator('html')).toHaveAttribute('data-size', 'large');
  await expect(page.locator('[data-tile]:not([data-tile="6-6"])')).toHaveCount(0);
  await page.locator('[data-curtain]').click();
  await lay(page, '2-6', 6);
  await page.getByRole('button', { name: 'Take back' }).click();
  await expect(prompt(page)).toHaveText('It’s Seat 1’s turn');
  await expect(page.locator('[data-hand]')).toHaveCount(0);
});

test('a hint picks up a tile, the bot waits for the last-tile call, and a last double ends the round', async ({
  page,
}) => {
  await resume(
    page,
    staged('6-6 6-2 6-4 4-4 | 6-1 6-3 0-0 5-5', {
      draws: '0-5',
      moves: 4,
      rules: { lastTileCall: true, blankPenalty: 25 },
    }),
  );
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(handTile(page, '4-6')).toHaveAttribute('aria-pressed', 'true');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await placeFor(page, 6).click();
  await page.clock.runFor(2000);
  await page.getByRole('button', { name: 'Chickenlittle!' }).click();
  await page.clock.resume();
  await lay(page, '4-4', 4);
  await expect(page.locator('[data-finished]')).toContainText('Seat 0 went out!');
  await expect(page.locator('[data-finished]')).toContainText('Yolked!');
  await expect(page.locator('[data-score]')).toHaveText(['0', '40']);
});

test('a foot that cannot be finished is explained, and one button ends the round', async ({ page }) => {
  await resume(
    page,
    staged('6-6 6-2 6-5 2-5 4-5 0-5 0-0 | 6-1 6-3 1-5 3-5 0-4 5-5 1-1', {
      moves: 5,
      people: 2,
      name: 'Grandma',
      supports: [{ hand: 'open' }, { hand: 'open' }],
    }),
  );
  const name = page.locator('[data-me][data-turn] bdi');
  await expect(name).toHaveText('Grandma 1');
  const cut = await name
    .locator('[data-part]')
    .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
  expect(cut).toEqual([0, 0]);
  for (const [id, number] of [
    ['1-5', 1],
    ['2-5', 2],
    ['3-5', 3],
    ['4-5', 5],
    ['0-4', 4],
    ['0-5', 0],
    ['5-5', 5],
  ] as const) {
    await lay(page, id, number);
  }
  await expect(prompt(page)).toHaveText('All the fives are out, so this foot can’t be finished');

  await page.getByRole('button', { name: 'Draw the rest' }).click();
  await expect(page.locator('[data-finished]')).toContainText(/Nobody can play.*All the fives are out/);

  const count = page.getByRole('region', { name: 'The count' });
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await expect.poll(() => count.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  }
});

test("a new game after a finished one skips nobody's opening", async ({ page }) => {
  await resume(page, staged('6-6 6-2 6-4 | 6-1 6-3 0-0', { rules: { rounds: 1 } }));
  await playRound(page);
  const openers = new Set<number>();
  for (let seed = 1; openers.size < 2; seed++) {
    await page.goto(`#/play?rules=family&players=human,easy&seed=${seed}`);
    await expect(page).toHaveURL(/#\/play$/);
    await expect(page.locator('[data-yard]')).toBeEnabled();
    const moves = await movesOf(page);
    expect(moves.map(({ by }) => by)).toEqual(moves.length > 0 ? [1] : []);
    if (moves.length === 0) await expect(prompt(page)).toContainText('Start with');
    openers.add(moves.length);
  }
});

test('a damaged save is reported and set aside, and set-up is remembered', async ({ page }) => {
  await resume(page, '{"format":"chicken-yard/game","rou');
  await expect(page.getByRole('alert')).toContainText('damaged');
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('button', { name: /^Quick/ }).click();
  for (let added = 0; added < 3; added++) await page.getByRole('button', { name: 'Add a hen' }).click();
  await expect(page.getByRole('alert')).toContainText('2 to 4 players');
  await page.getByRole('checkbox', { name: 'Together against the fox' }).click();
  await page.reload();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(page.locator('[data-seat="1"]')).toContainText('Fox');
  expect((await savedRecord(page)).rules.rounds).toBe(7);
  expect(await page.evaluate(() => localStorage.getItem('chicken-yard/game/set-aside'))).toContain('"rou');
});

test('a seat has its tiles drawn for it, and counts them with a running total before the sum shows', async ({
  page,
}) => {
  const supports: Supports[] = [{ autoDraw: true, counting: 'total' }];
  await resume(page, staged('1-2 1-3 0-4 | 6-6 6-1 6-2', { draws: '2-3 0-1', supports }));
  await expect(prompt(page)).toHaveText('Touch each tile to add it on');
  await expect(page.locator('[data-score]')).toHaveCount(0);
  await page.locator('[data-target]:has([data-tile="1-2"])').click();
  await page.locator('[data-target]:has([data-tile="2-3"])').click();
  await expect(page.getByRole('status').filter({ hasText: /^8$/ })).toBeVisible();
  for (let left = 0; left < 3; left++) await page.locator('[data-target]:enabled:has([data-tile])').first().click();
  await page.locator('[data-sum="17"]').click();
  await expect(page.locator('[data-score]')).toHaveText(['17', '0']);
});

test('a seat with two switches plays its round with them alone', async ({ page }) => {
  const supports: Supports[] = [{ settings: { input: 'two-switch' } }];
  await resume(page, staged('6-6 6-2 6-4 | 6-1 6-3 0-0', { supports }), 'pace=instant&speech=off');
  for (const id of ['6-6', '2-6', '4-6']) {
    await expect(handTile(page, id)).toBeEnabled();
    await expect(async () => {
      if (!(await handTile(page, id).getAttribute('aria-current'))) await page.keyboard.press('Space');
      expect(await handTile(page, id).getAttribute('aria-current')).toBe('true');
    }).toPass({ intervals: [100] });
    await page.keyboard.press('Enter');
    await expect(handTile(page, id)).toHaveCount(0);
  }
  await expect(prompt(page)).toHaveText('Seat 0 went out!');
});

test('set-up, the table, its menu and the count pass an accessibility audit', async ({ page }) => {
  await page.goto('#/new-game?motion=none');
  await page.getByRole('button', { name: 'House rules' }).click();
  await auditStrictly(page);
  await resume(page, staged('6-6 6-2 6-4 | 6-1 6-3 0-0', { moves: 2, supports: [{}, { hand: 'open' }] }));
  await handTile(page, '2-6').click();
  await auditStrictly(page);
  await page.getByRole('button', { name: 'Pause' }).click();
  await auditStrictly(page);
  await page.getByRole('button', { name: 'Keep playing' }).click();
  await playRound(page);
  await auditStrictly(page);
});

const AWKWARD = `<b>مرحبا</b> ${'Éñ'.repeat(12)}`;
const SCREENS = [
  { width: 1180, height: 820 },
  { width: 820, height: 1180 },
  { width: 375, height: 667 },
];

/** Nobody holds or draws a twelve to follow the opening 12-12, which is seat 1's, so the hands only grow. */
function crowded(seats: number, hand: number, moves: number): Match {
  const ids = tileSet(11).map(({ id }) => id);
  const hands = Array.from({ length: seats }, (_, seat) =>
    seat === 1 ? ['12-12', ...ids.splice(0, hand - 1)] : ids.splice(0, hand),
  );
  const rules = { set: 12, arms: 8 } as const;
  return staged(hands.map((held) => held.join(' ')).join('|'), { name: AWKWARD, draws: ids.join(' '), moves, rules });
}

for (const [size, least] of Object.entries({ standard: 48, large: 72, huge: 96 })) {
  test(`28 tiles, eight seats and awkward names fit every screen in the ${size} size`, async ({ page }) => {
    for (const [match, held] of [
      [crowded(2, 21, 29), 28],
      [crowded(8, 7, 13), 7],
    ] as const) {
      await resume(page, match, `size=${size}&pace=instant`);
      await expect(page.getByRole('group', { name: `Your hand: ${held} tiles` })).toBeVisible();
      await expect(page.locator('[data-seat="1"]')).toContainText(AWKWARD);
      for (const screen of VIEWPORTS) {
        await page.setViewportSize(screen);
        await expect.poll(() => misplaced(page, least)).toEqual([]);
      }
    }
  });
}
