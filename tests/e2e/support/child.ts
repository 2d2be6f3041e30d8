import { expect, type Page } from '@playwright/test';
import { COLOR_VALUES } from '../../../src/tiles/colors';

/** Runs before the page: no word can be seen, and all that is said is kept in `heard`. */
export function withoutWords(): void {
  const heard: string[] = [];
  const voice = { name: 'Test', voiceURI: 'test', lang: 'en-US', localService: true, default: true };
  Object.assign(window, {
    heard,
    // The browser's own takes only the browser's own voices.
    SpeechSynthesisUtterance: function (text: string) {
      return { text };
    },
  });
  Object.assign(speechSynthesis, {
    getVoices: () => [voice],
    speak(line) {
      heard.push(line.text);
      setTimeout(() => line.onend?.());
    },
  });
  const hidden = new CSSStyleSheet();
  hidden.replaceSync('* { -webkit-text-fill-color: transparent !important } text { visibility: hidden !important }');
  document.adoptedStyleSheets = [hidden];
}

export const heardSoFar = (page: Page): Promise<string[]> => page.evaluate(() => window['heard']);

const NUMBERS = 'zero one two three four five six seven eight nine'.split(' ');

/** What a child does who has heard these words, by places among the choices. Nothing, if she does not know. */
function placesToTap(heard: string, choices: { pips: number; colors: string[] }[]): number[] | undefined {
  const counts = choices.map(({ pips }) => pips);
  const color = COLOR_VALUES[/Find (\w+)\./.exec(heard)?.[1] ?? ''];
  const toGive = NUMBERS.indexOf(/Put (\w+) on the tile/.exec(heard)?.[1] ?? '');
  if (/Touch each/.test(heard)) return choices.map((_, at) => at);
  if (/has (more|the most)\?$/.test(heard)) return [counts.indexOf(Math.max(...counts))];
  if (/has (fewer|the fewest)\?$/.test(heard)) return [counts.indexOf(Math.min(...counts))];
  if (color) return [choices.findIndex(({ colors }) => colors.includes(color))];
  // The bowl is in the middle, and the hen's button after it.
  return toGive > 0 ? [...Array(toGive).fill(1), 2] : undefined;
}

/**
 * Plays until bedtime by ear and eye alone. Where a hand points she follows it, and where she does not understand
 * she presses the bulb until one does. Gives how many boards she did by herself.
 */
export async function playByEar(page: Page): Promise<number> {
  const [finished, hand] = [page.locator('[data-finished]'), page.locator('[data-cue="answer"]:enabled')];
  const choices = page.locator('[data-board] [data-choice]');
  const bulb = page.locator('main [data-target]:enabled:not([data-stage] *)').last();
  let [alone, linesBefore, board] = [0, (await heardSoFar(page)).length - 2, ''];
  for (;;) {
    await expect(choices.and(page.locator(':enabled')).or(finished).first()).toBeVisible();
    const now = await page.evaluate(async () => {
      await caughtUp();
      const felt = document.querySelector<HTMLElement>('[data-board]');
      return felt?.querySelector('[data-choice]:enabled') ? felt.dataset.board : undefined;
    });
    if (await finished.isVisible()) return alone;
    if (now === undefined) continue;
    const isNew = now !== board;
    board = now;
    if (isNew) {
      // Every question is put aloud.
      const asked = (await page.locator('[data-prompt]').textContent())!.trim().toLowerCase();
      const spoken = async () => (await heardSoFar(page)).slice(Math.max(0, linesBefore));
      await expect.poll(async () => (await spoken()).map((line) => line.toLowerCase())).toContain(asked);
      const question = (await spoken()).findLast((line) => line.toLowerCase() === asked)!;
      linesBefore = (await heardSoFar(page)).length;
      const seen = await choices.evaluateAll((all) =>
        all.map((choice) => ({
          pips: choice.querySelectorAll('[data-pip]').length,
          colors: [...choice.querySelectorAll('[fill]')].map((part) => part.getAttribute('fill')!),
        })),
      );
      const places = (await hand.count()) === 0 ? placesToTap(question, seen) : undefined;
      for (const place of places ?? []) await choices.nth(place).click();
      if (places) {
        await expect(page.locator(`[data-board="${board}"]`)).toHaveCount(0);
        alone++;
        continue;
      }
    }
    await ((await hand.count()) > 0 ? hand.first() : bulb).click();
  }
}
