import type { Page } from '@playwright/test';
import { finishErrorless } from './support/activity';
import { watchFaults } from './support/faults';
import { handTile, playRound, prompt, resume } from './support/game';
import { STILL } from './support/screens';
import { client, fillDevice, startStep } from './support/session';
import { staged } from './support/staged';
import { expect, makeRepeatable, test } from './support/test';

/** Runs in the page. Like Chrome's translator, it swaps each text node for `<font>` elements, new ones too. */
function swapTextNodes() {
  function translate() {
    const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement!.closest('head, font, svg, textarea')) continue;
      const [outer, inner] = [document.createElement('font'), document.createElement('font')];
      inner.textContent = text.data;
      outer.append(inner);
      text.parentNode!.replaceChild(outer, text);
    }
  }
  new MutationObserver(translate).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Runs in the page. */
function keepPrompts() {
  const prompts: string[] = (window['prompts'] = []);
  new MutationObserver(() => {
    const words = document.querySelector('[data-prompt]')?.textContent;
    if (words && words !== prompts.at(-1)) prompts.push(words);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

const PLAYS: Record<string, (page: Page) => Promise<void>> = {
  async 'an activity'(page) {
    await page.goto(`#/activity/i-spy?level=4&items=4&seed=3&errorless=on&${STILL}`);
    await finishErrorless(page);
  },
  async 'a session'(page) {
    const settings = { errorless: 'on', motion: 'none' };
    await fillDevice(page, [client('Ana', { settings })]);
    await page.goto('#/therapist/client/ana/start?activity=colors&seed=7');
    await startStep(page);
    await finishErrorless(page);
  },
};

for (const [name, play] of Object.entries(PLAYS))
  test(`translated, ${name} shows the same prompts as it does untranslated`, async ({ browser, page, baseURL }) => {
    const prompts: string[][] = [];
    const faults = await watchFaults(page, baseURL);
    await page.addInitScript(swapTextNodes);
    const context = await browser.newContext();
    await makeRepeatable(context);
    const plain = await context.newPage();
    for (const each of [plain, page]) {
      await each.addInitScript(keepPrompts);
      await play(each);
      prompts.push(await each.evaluate(() => window['prompts']));
    }
    expect(prompts[0].length).toBeGreaterThan(3);
    expect(prompts[1]).toEqual(prompts[0]);
    await expect(prompt(page).locator('font').first()).toBeAttached();
    await expect(page.locator('html[translate], body[translate], #root[translate]')).toHaveCount(0);
    expect(faults).toEqual([]);
    await context.close();
  });

// The game's prompt skips what is true for less than a frame, so two plays of it cannot be compared line by line.
test('translated, a game’s prompt keeps up with each move, and the round can be finished', async ({
  page,
  baseURL,
}) => {
  const faults = await watchFaults(page, baseURL);
  await page.addInitScript(swapTextNodes);
  const supports = [{ hand: 'open' }, { hand: 'open' }] as const;
  await resume(page, staged('6-6 6-2 6-4 1-5 | 6-1 6-3 2-3 2-5', { people: 2, supports }), STILL);
  await expect(prompt(page)).toHaveText('Start with the double six');
  await handTile(page, '6-6').click();
  for (const [tile, words] of [
    ['1-6', '4 more sixes for the middle'],
    ['2-6', '3 more sixes for the middle'],
    ['3-6', '2 more sixes for the middle'],
    ['4-6', '1 more six for the middle'],
  ]) {
    await expect(prompt(page)).toHaveText(words);
    await handTile(page, tile).click();
    await page.locator('[data-needs="6"]:not([data-barred]):enabled').first().click();
  }
  await playRound(page);
  await expect(prompt(page).locator('font').first()).toBeAttached();
  expect(faults).toEqual([]);
});
