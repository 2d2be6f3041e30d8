import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { layQuickly } from '../../src/game/layout/layout';
import { layingsOf, layoutsOf } from '../../src/game/layout/tables';
import { startMatch, type Match } from '../../src/game/match/match';
import { presetRules, type PresetName } from '../../src/game/rules/houseRules';
import type { Round } from '../../src/game/rules/round';
import { isFoot } from '../../src/game/rules/table';
import { legalMoves } from '../../src/game/rules/view';
import { randomRound } from '../game/support/arbitrary';
import { auditStrictly } from './support/axe';
import { handTile, playRound, prompt, resume, savedRecord } from './support/game';
import { staged } from './support/staged';
import { expect, test } from './support/test';

/** The first position of a first round that is as wanted, with two people and open hands. */
function matchWhere(preset: PresetName, wanted: (round: Round, next: Round | undefined) => boolean): Match {
  const rules = presetRules(preset, 2);
  for (let seed = 0; ; seed += rules.rounds) {
    const round = randomRound({ rules, players: 2, seed }).find((at, index, all) => wanted(at, all[index + 1]));
    const players = [{ name: 'Dot' }, { name: 'Hazel' }];
    if (round) return startMatch({ rules, players, rounds: [round] }, [{ hand: 'open' }, { hand: 'open' }], 1);
  }
}

const roundOf = (match: Match) => match.game.rounds[0]!;
const canPlay = (round: Round) => legalMoves(round)[0]?.kind === 'play';
const busy = () =>
  matchWhere('tin', (round) => round.table.laid.length > 24 && !round.table.places.some(isFoot) && canPlay(round));
const table = (page: Page) => page.getByRole('group', { name: 'The table' });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const fittingPlaces = (page: Page) => table(page).locator('g[data-state="open"]');
const widthOf = async (element: Locator) => (await element.boundingBox())!.width;

async function playFirstMove(page: Page, round: Round): Promise<string> {
  const [move] = legalMoves(round);
  if (move?.kind !== 'play' || !move.place) throw new Error('There is nothing to play');
  await handTile(page, move.tile.id).click();
  await page.locator(`[data-place="${move.place.id}"]`).click();
  return move.tile.id;
}

/** Gives the addresses of the workers that have answered. Play goes on without them, so nothing else would show it. */
async function watchWorkers(page: Page): Promise<() => Promise<string>> {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        this.addEventListener('message', ({ data }) => data.type === 'RAW' && (window.name += url));
      }
    };
  });
  return () => page.evaluate(() => window.name);
}

test('a pinch zooms the table and not the page', async ({ page }) => {
  const match = busy();
  await resume(page, match, 'motion=none');
  const hub = table(page).locator(`[data-tile="${roundOf(match).opening.id}"]`);
  const { x, y, width, height } = (await hub.boundingBox())!;
  const screen = await page.context().newCDPSession(page);
  const fingers = (apart: number) =>
    [-1, 1].map((side) => ({ id: side + 1, x: x + width / 2 + side * apart, y: y + height / 2 }));
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(20) });
  for (const apart of [30, 45, 60])
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(apart) });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(async () => (await widthOf(hub)) / width).toBeCloseTo(3, 1);
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
});

test('the table zooms and pans without touching its tiles, and every place stays within reach', async ({ page }) => {
  const match = busy();
  await resume(page, match, 'motion=none');
  const hub = table(page).locator(`[data-tile="${roundOf(match).opening.id}"]`);
  const fitted = await widthOf(hub);
  await button(page, 'Look closer').click();
  await button(page, 'Look closer').click();
  await expect.poll(() => widthOf(hub)).toBeGreaterThan(2.5 * fitted);
  await button(page, 'Fit the whole table').click();
  await expect.poll(() => widthOf(hub)).toBeLessThan(fitted);
  await expect(page.locator('[data-stand-in]')).toHaveCount(0);
  await button(page, 'Look closer').click();
  await expect.poll(() => widthOf(hub)).toBeCloseTo(fitted, 0);

  await hub.hover({ force: true });
  await page.mouse.wheel(0, -700);
  await expect(page.locator('[data-zoomed]')).toBeVisible();
  const changes = await table(page).evaluateHandle((felt) => {
    const changed = new Set<Node>();
    // The stand-ins may still be catching up with the wheel.
    const isOfTiles = (node: Node) =>
      node instanceof Element && node.matches(':has([data-tile]), [data-tile], [data-tile] *');
    new MutationObserver((records) =>
      records.forEach(({ target }) => isOfTiles(target) && changed.add(target)),
    ).observe(felt, {
      attributes: true,
      childList: true,
      subtree: true,
    });
    return changed;
  });
  const before = (await hub.boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(before.x + before.width / 2 + 80, before.y + before.height / 2, { steps: 8 });
  await expect.poll(async () => (await hub.boundingBox())!.x - before.x).toBeCloseTo(80, -1);
  expect(await changes.evaluate((changed) => changed.size)).toBe(1);
  await page.mouse.up();

  await expect(page.locator('[data-place]')).toHaveCount(roundOf(match).table.places.length);
  const played = await playFirstMove(page, roundOf(match));
  await expect(table(page).locator(`[data-tile="${played}"]`)).toBeAttached();
});

test('a table too large for the felt keeps its tiles readable, and a place out of view is played by its stand-in', async ({
  page,
}) => {
  const match = matchWhere(
    'big',
    (round) => round.table.laid.length > 60 && !round.table.places.some(isFoot) && canPlay(round),
  );
  await resume(page, match, 'motion=none');
  const sideOf = (id: string) =>
    table(page)
      .locator(`[data-tile="${id}"]`)
      .evaluate((tile: SVGGraphicsElement) => {
        const { a, b } = tile.getScreenCTM()!;
        return Math.hypot(a, b);
      });
  expect(await sideOf(roundOf(match).opening.id)).toBeGreaterThanOrEqual(36);
  await expect(page.locator('[data-place]')).toHaveCount(roundOf(match).table.places.length);

  const standIn = page.locator('[data-stand-in]').first();
  const tile = await (async () => {
    for (const move of legalMoves(roundOf(match))) {
      if (move.kind === 'play' && (await page.locator(`[data-stand-in="${move.place!.number}"]`).count()) > 0)
        return move.tile.id;
    }
    throw new Error('No tile fits a place that is out of view');
  })();
  await handTile(page, tile).click();
  await expect(
    page.locator('[data-stand-in]').and(
      page.locator(
        tile
          .split('-')
          .map((half) => `:not([data-stand-in="${half}"])`)
          .join(''),
      ),
    ),
  ).toHaveCount(0);
  const { x, y, width, height } = (await standIn.boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(table(page).locator(`[data-tile="${tile}"]`)).toBeInViewport({ ratio: 0.9 });
});

test('a tile flies from the hand and lands, and the third toe sends the hen away', async ({ page }) => {
  const lastToe = (round: Round) => round.table.places.filter(isFoot).length === 1 && round.table.laid.length > 6;
  const match = matchWhere('quick', (round) => lastToe(round) && canPlay(round) && round.hands[round.turn]!.length > 1);
  await resume(page, match, 'motion=full');
  await expect(page.locator('[data-hen]')).toHaveCount(1);
  const flown = await page.evaluateHandle(() => {
    const added: Node[] = [];
    new MutationObserver((records) => added.push(...records.flatMap((record) => [...record.addedNodes]))).observe(
      document.body,
      { childList: true },
    );
    return added;
  });
  const played = await playFirstMove(page, roundOf(match));
  await expect(table(page).locator(`g:has(> [data-tile="${played}"])`)).toHaveCSS('opacity', '1');
  expect(
    await flown.evaluate(
      (added) => added.filter((node) => node instanceof HTMLElement && 'flying' in node.dataset).length,
    ),
  ).toBe(1);
  await expect(page.locator('[data-flying], [data-hen]')).toHaveCount(0);
});

test('a tile that is dragged to its place flies on from there, and not from the hand', async ({ page }) => {
  await resume(page, staged('6-1 6-3 2-2 | 6-6 6-2 5-5', { moves: 1 }), 'motion=full&pace=relaxed');
  const starts = await page.evaluateHandle(() => {
    const found: DOMMatrix[] = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (path, timing) {
      if (this.matches('[data-flying]')) found.push(new DOMMatrix(path!['transform'][0]));
      return animate.call(this, path, timing);
    };
    return found;
  });
  const place = page.locator('[data-needs="6"]').first();
  const { x, y, width, height } = (await place.boundingBox())!;
  await handTile(page, '1-6').dragTo(place, { steps: 4 });
  await expect.poll(() => starts.evaluate((found) => found.length)).toBeGreaterThan(0);
  const start = await starts.evaluate(([first]) => ({ x: first!.e, y: first!.f }));
  expect(Math.hypot(start.x - x - width / 2, start.y - y - height / 2)).toBeLessThan(20);
});

test('phones, large print and scanning start with one target a number, and the map leads to the table', async ({
  page,
}) => {
  const match = busy();
  const { places } = roundOf(match).table;
  const numbers = new Set(places.map(({ number }) => number)).size;
  expect(numbers).toBeLessThan(places.length);
  for (const query of ['size=large', 'input=two-switch']) {
    await page.goto('about:blank');
    await resume(page, match, query);
    await expect(page.locator('[data-place]')).toHaveCount(numbers);
  }
  await page.goto('about:blank');
  await page.setViewportSize({ width: 375, height: 667 });
  await resume(page, match, 'size=standard&input=touch');
  await button(page, 'Show the whole table').click();
  await button(page, 'Show open places only').click();
  await expect(page.locator('[data-place]')).toHaveCount(numbers);

  await button(page, 'Show the whole table').click();
  await expect(button(page, 'Show open places only')).toBeVisible();
  await page.goto('#/play?size=large');
  await expect(button(page, 'Show the whole table')).toBeVisible();
});

test('no tag covers the whole table until a tile is in hand, and Back leads to the numbers', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await resume(page, busy(), 'size=large&motion=none');
  await button(page, 'Show the whole table').click();
  await button(page, 'Look closer').click();
  await expect(page.locator('[data-zoomed]')).toBeVisible();
  await expect(page.locator('[data-stand-in]')).toHaveCount(0);
  await page.locator('[data-playable]').first().click();
  await expect(page.locator('[data-stand-in]').first()).toBeVisible();
  // Here every place is too small to read, in view or not.
  await expect(page.locator('[data-stand-in]')).toHaveCount(await fittingPlaces(page).count());

  await page.goBack();
  await expect(button(page, 'Show the whole table')).toBeVisible();
  await expect(page).toHaveURL(/#\/play/);
});

test('a hint that is out of a zoom’s sight ends the zoom', async ({ page }) => {
  const match = busy();
  await resume(page, match, 'motion=none');
  await table(page)
    .locator(`[data-tile="${roundOf(match).opening.id}"]`)
    .hover({ force: true });
  await page.mouse.wheel(0, -2000);
  await expect(page.locator('[data-zoomed]')).toBeVisible();
  await page.locator('[data-hint]').click();
  await expect(page.locator('[data-zoomed]')).toHaveCount(0);
  await expect(table(page).locator('g[data-state="hinted"]')).toBeInViewport({ ratio: 0.5 });
});

test('the number that a foot needs can be read on a phone in huge print', async ({ page }) => {
  const match = matchWhere('quick', (round) => round.table.laid.length > 7 && round.table.places.some(isFoot));
  await page.setViewportSize({ width: 375, height: 667 });
  await resume(page, match, 'size=huge&motion=none');
  const place = page.locator('[data-card] g[data-state]').first();
  const side = () =>
    place.evaluate((ghost: SVGGraphicsElement) => Math.hypot(ghost.getScreenCTM()!.a, ghost.getScreenCTM()!.b));
  await expect.poll(side).toBeGreaterThanOrEqual(48);
});

test('a table that needs a long repair is laid out in a worker', async ({ page }) => {
  const needsRepair = (round: Round) => {
    const layouts = layoutsOf(round);
    return layingsOf(round.table).some((play, at) => !layQuickly(layouts[at]!, play));
  };
  const match = matchWhere('tin', (round, next) => next?.ending !== undefined && needsRepair(round));
  const answers = await watchWorkers(page);
  await resume(page, match);
  await expect.poll(answers).toContain('layout.worker');
  await expect(table(page).locator('[data-tile]')).toHaveCount(roundOf(match).table.laid.length);
});

test('the clever bot plays a round from its worker', async ({ page }) => {
  const answers = await watchWorkers(page);
  await page.goto('#/play?rules=quick&players=human,clever&seed=2&pace=instant&motion=none');
  await playRound(page);
  expect(await answers()).toContain('clever.worker');
  expect((await savedRecord(page)).rounds[0]!.scores).toHaveLength(2);
});

test('a finished round is stepped through with every tile shown', async ({ page }) => {
  const match = matchWhere('family', (round) => round.ending === 'out');
  const { deal, hands, table: end } = roundOf(match);
  await resume(page, match, 'motion=none');
  await button(page, 'Look back').click();
  const held = (seat: number) => page.locator(`[data-seat="${seat}"] [data-tile]`);
  await expect(held(1)).toHaveCount(deal.hands[1]!.length);
  await expect(page.locator('[data-tile]')).toHaveCount(28);

  await button(page, 'Next move').click();
  await expect(prompt(page)).toContainText('opens with');
  await button(page, 'To the end').click();
  await expect(table(page).locator('[data-tile]')).toHaveCount(end.laid.length);
  for (const seat of [0, 1]) await expect(held(seat)).toHaveCount(hands[seat]!.length);
  await button(page, 'One move back').click();
  await expect(table(page).locator('[data-tile]')).toHaveCount(end.laid.length - 1);
  await auditStrictly(page);
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-finished]')).toBeVisible();
});

test('looking back in huge print shows whose hand has moved', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await resume(
    page,
    matchWhere('family', (round) => round.ending === 'out'),
    'motion=none',
  );
  await button(page, 'Look back').click();
  await page.goto('#/play?size=huge');
  for (let moves = 0; moves < 4; moves++) {
    await button(page, 'Next move').click();
    await expect(page.locator('[data-moved] > h2')).toBeInViewport({ ratio: 0.9 });
  }
});

test('a game goes to a file and comes back, and a damaged file changes nothing', async ({ page }) => {
  await resume(page, busy());
  const { rounds } = await savedRecord(page);
  await button(page, 'Pause').click();
  const download = page.waitForEvent('download');
  await button(page, 'Save to a file').click();
  const saved = readFileSync(await (await download).path());
  const open = (buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });

  await page.goto('#/new-game');
  await open(saved.subarray(0, 500));
  await expect(page.getByRole('dialog')).toContainText('It is damaged');
  expect((await savedRecord(page)).rounds).toEqual(rounds);

  await button(page, 'Close').click();
  await open(saved);
  await expect(table(page)).toBeVisible();
  expect((await savedRecord(page)).rounds).toEqual(rounds);
});

test('the rules page follows the game under way, or a preset', async ({ page }) => {
  await resume(page, busy());
  await page.goto('#/rules');
  await expect(page.getByRole('main')).toContainText('The double blank costs 25.');
  await button(page, 'Family').click();
  await expect(page.getByRole('main')).toContainText('Each tile left in your hand is a point.');
  await auditStrictly(page);

  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto('#/rules?size=huge');
  await expect(page.getByRole('heading', { name: 'Deal' })).toBeInViewport();
  await page.locator('[aria-expanded="false"]').click();
  await button(page, 'Classic').click();
  await expect(page.getByRole('main')).toContainText('The double blank costs 50.');
});
