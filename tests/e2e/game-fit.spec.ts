import type { Locator, Page } from '@playwright/test';
import type { Match } from '../../src/game/match/match';
import type { Settings } from '../../src/settings/schema';
import { TARGET_MIN, TEXT_MIN } from '../../src/settings/sizes';
import { tileSet } from '../../src/tiles/tile';
import { swept } from '../sweep';
import { handTile, playRound, prompt, resume } from './support/game';
import { layoutFaults } from './support/layoutFaults';
import { button } from './support/records';
import { lasting, VIEWPORTS } from './support/screens';
import { client, fillDevice } from './support/session';
import { staged } from './support/staged';
import { expect, test } from './support/test';

type Size = Settings['size'];

const QUIET = 'pace=relaxed&motion=none&speech=off&effects=off';
const HANDS = '6-6 6-2 6-4 4-5 1-5 0-0 2-3 | 6-1 6-3 4-4 1-1 2-2 3-3 0-5';
const NAME = 'Great-grandmother';

/** A hen never gets to move and a call never fades, so that those moments can be looked at. */
function holdLongWaits(): void {
  const { setTimeout: wait } = window;
  const held = (run: TimerHandler, ms = 0, ...rest: unknown[]) => (ms < 1000 ? wait(run, ms, ...rest) : 0);
  window.setTimeout = held as typeof setTimeout;
}

/** Runs in the page: a number that is drawn larger than its card, and a call or an icon that lies over the play. */
function hiddenPlaces(): string[] {
  const boxes = (selector: string) =>
    [...document.querySelectorAll(selector)]
      .filter((part) => part.checkVisibility({ opacityProperty: true }))
      .map((part) => part.getBoundingClientRect());
  const meet = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  const swollen = [...document.querySelectorAll('[data-card]')].filter(
    (card) => card.querySelector('svg')!.getBoundingClientRect().width > card.getBoundingClientRect().width + 1,
  );
  const needed = boxes(
    '[data-card], [data-map-picture], [data-place]:not([data-barred]), [data-seat] [data-tile], [data-hand] [data-tile]',
  );
  const onMap = boxes('[data-map-picture]').some((map) =>
    boxes('[data-map-picture] + svg').some((icon) => meet(map, icon)),
  );
  const covered = boxes('[data-call]').some((call) => needed.some((part) => meet(call, part)));
  return [
    ...swollen.map(() => 'a number is larger than its card'),
    ...(covered ? ['the call covers the play'] : []),
    ...(onMap ? ['the icon lies on the map'] : []),
  ];
}

/** A call lies on the small map’s strip or on laid tiles, and on a wide screen the yard's count stands above its button. */
const MEANT = [
  /(whole table|toda la mesa)" overlaps the text "(Chickie|¡Pollitos|Cluck|¡Clo)/,
  /^the tile \S+ overlaps the text "(Chickie|¡Pollitos)/,
];
const ABOVE_YARD = /^the text "(\d+|in yard|en corral)" is cut off/;

/** `needed` must be wholly in view on each screen. */
async function faultsOnEveryScreen(page: Page, size: Size, moment: string, needed?: Locator): Promise<string[]> {
  const faults = [];
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    // The small map and the other players' open hands have small tiles.
    const bounds = { target: TARGET_MIN[size], text: TEXT_MIN[size], tile: 0 };
    const meant = (await page.locator('[data-layout="wide"]').count()) > 0 ? [...MEANT, ABOVE_YARD] : MEANT;
    const look = async () =>
      [...(await page.evaluate(layoutFaults, bounds)), ...(await page.evaluate(hiddenPlaces))].filter(
        (fault) => !meant.some((pattern) => pattern.test(fault)),
      );
    const found = await lasting(page, look);
    if (needed) await expect(needed.filter({ visible: true }).first(), moment).toBeInViewport({ ratio: 0.99 });
    faults.push(...found.map((fault) => `${moment} at ${viewport.width} × ${viewport.height}: ${fault}`));
  }
  await page.setViewportSize({ width: 1180, height: 820 });
  return faults;
}

/** People with ten open tiles each. The first has opened, and the second has to draw. */
function company(people: number): Match {
  const ids = tileSet(12)
    .filter(({ high }) => high < 12)
    .map(({ id }) => id);
  const dealt = ['12-12', '0-12', '1-12', ...ids];
  const hands = Array.from({ length: people }, (_, seat) => dealt.slice(10 * seat, 10 * seat + 10).join(' '));
  const supports = hands.map(() => ({ hand: 'open' as const }));
  return staged(hands.join('|'), { name: 'Player', people, moves: 1, rules: { set: 12 }, supports });
}

async function pickUp(page: Page, id: string): Promise<void> {
  await expect(page.locator('[data-hand] [data-tile]').first()).toBeVisible();
  while ((await handTile(page, id).count()) === 0)
    await page.locator('[data-hand] > [data-target]').last().press('Enter');
  await handTile(page, id).press('Enter');
}

/** The usual mix of print size, language and way of choosing, and the tightest. */
const LOOKS = [
  ['standard', 'en', 'touch'],
  ['huge', 'es', 'dwell'],
] as const;
const MORE_LOOKS = [
  ['large', 'en', 'dwell'],
  ['standard', 'es', 'dwell'],
  ['large', 'es', 'touch'],
  ['huge', 'en', 'touch'],
] as const;

for (const [size, lang, input] of swept<readonly [Size, string, string]>(LOOKS, MORE_LOOKS)) {
  test(`a game fits every screen: ${size}, ${lang}, ${input}`, async ({ page }) => {
    await page.addInitScript(holdLongWaits);
    const faults: string[] = [];
    const look = async (moment: string) => faults.push(...(await faultsOnEveryScreen(page, size, moment)));
    const open = (match: Match) => resume(page, match, `${QUIET}&size=${size}&lang=${lang}&input=${input}`);

    await open(staged(HANDS, { name: NAME }));
    await look('the opening');
    await pickUp(page, '6-6');
    await expect(page.locator('[data-call]')).toBeAttached();
    await look('a call');

    await open(staged(HANDS, { name: NAME, moves: 5 }));
    await look('a hen’s turn');

    await open(staged(HANDS, { name: NAME, moves: 6 }));
    await look('mid-round');
    const asked = await prompt(page).textContent();
    await pickUp(page, '0-0');
    await expect(prompt(page)).not.toHaveText(asked!);
    await look('a refused tile');
    await page.locator('[data-hint]').press('Enter');
    await expect(handTile(page, '0-0').and(page.locator('[aria-pressed="true"]'))).toHaveCount(0);
    await look('a hint');

    await open(staged(`${HANDS} | 0-1 0-2 0-3 0-4 1-2 1-3 1-4`, { name: NAME, moves: 1, people: 3 }));
    await expect(page.locator('[data-curtain]')).toBeVisible();
    await look('the curtain');
    expect(faults).toEqual([]);
  });
}

for (const [size, lang] of swept<[Size, string]>(
  [['large', 'es']],
  [
    ['standard', 'en'],
    ['huge', 'en'],
  ],
)) {
  test(`a group’s game fits beside the strip: ${size}, ${lang}`, async ({ page }) => {
    await page.addInitScript(holdLongWaits);
    await fillDevice(
      page,
      ['Odalys', 'Kwame'].map((name) => client(name, { settings: { size, lang, motion: 'none' } })),
    );
    await page.goto('#/therapist/group?seed=4&pace=instant');
    for (const name of ['Odalys', 'Kwame']) await button(page, name).click();
    await page.getByRole('checkbox', { name: /I Spy/ }).click();
    await button(page, 'Start').click();
    await page.locator('[data-schedule] [data-state="next"]').click();
    await expect(page.locator('[data-hand]')).toBeVisible();
    const faults = await faultsOnEveryScreen(page, size, 'the opening');
    await playRound(page, 1);
    await expect(page.locator('[data-call]')).toBeAttached();
    faults.push(...(await faultsOnEveryScreen(page, size, 'a call')));
    await playRound(page, 14);
    faults.push(...(await faultsOnEveryScreen(page, size, 'mid-round')));
    expect(faults).toEqual([]);
  });
}

for (const [size, lang, draw, keep, home] of swept<[Size, string, RegExp, string, string]>(
  [['huge', 'es', /Clo|Robar/, 'Guardarla', 'Inicio']],
  [
    ['standard', 'en', /Cluck/, 'Keep it', 'Home'],
    ['large', 'en', /Cluck/, 'Keep it', 'Home'],
  ],
)) {
  test(`seats, needed words and ways out stay in view: ${size}, ${lang}`, async ({ page }) => {
    const faults: string[] = [];
    const look = async (moment: string, needed: Locator) =>
      faults.push(...(await faultsOnEveryScreen(page, size, moment, needed)));
    const open = (match: Match) => resume(page, match, `${QUIET}&size=${size}&lang=${lang}`);

    for (const people of [4, 8]) {
      await open(company(people));
      await look(`${people} seats`, page.locator(':is([data-turn], [data-mover]) bdi:not(.visually-hidden)'));
    }
    await look('a draw', page.locator('[data-yard]').getByText(draw));
    await page.keyboard.press('Escape');
    await look('the pause menu', button(page, home));

    await open(
      staged('0-1 0-2 0-3 0-4 0-5 | 6-6 0-0 1-1 2-2 3-3', { draws: '6-1', moves: 1, rules: { drawnTile: 'may' } }),
    );
    await page.locator('[data-yard]').press('Enter');
    await look('a drawn tile', page.locator('[data-keep]').getByText(keep));
    expect(faults).toEqual([]);
  });
}
