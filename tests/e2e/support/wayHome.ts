import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

/** The buttons that someone who is lost would try, the likeliest first. Each key starts with its file. */
const EXIT_KEYS = [
  'common.home',
  'clinic/clients.caseload.title',
  'session.leave.later',
  'session.leave.toSummary',
  'session.leave.button',
  'session.strip.menu',
  'session.strip.unfold',
  'common.cancel',
  'common.close',
  'common.back',
  'common.done',
  'common.pause',
];

const EXITS = EXIT_KEYS.map((key) =>
  ['en', 'es'].map((language) => {
    const [area, ...path] = key.split('.');
    const words = JSON.parse(readFileSync(`src/assets/locales/${language}/${area}.json`, 'utf8'));
    return path.reduce((inner, name) => inner?.[name], words);
  }),
);

const MOST_PRESSES = 40;

/** Runs in the page: presses the likeliest exit not yet tried, or else the last other button. */
function pressAnExit([exits, tried]: [string[][], string[]]): string | false {
  if (/^#?\/?(\?|$)/.test(location.hash)) return 'home';
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const nameOf = (button: Element) => (button.getAttribute('aria-label') ?? button.textContent).trim();
  const buttons = [...scope.querySelectorAll<HTMLElement>('button:enabled')].filter((each) => each.checkVisibility());
  const pressOf = (button: Element) => `${location.hash.slice(0, 80)} "${nameOf(button)}"`;
  const rank = (button: Element) => {
    const likely = exits.findIndex((names) => names.includes(nameOf(button)));
    const tries = tried.filter((press) => press === pressOf(button)).length;
    return (likely < 0 ? 25 : likely) + 13 * tries;
  };
  const [best] = buttons.reverse().sort((one, other) => rank(one) - rank(other));
  if (!best) return false;
  const press = pressOf(best);
  best.click();
  return press;
}

/** Gets to the home screen by the page's own buttons, as an installed app has no Back button or address bar. */
export async function findWayHome(page: Page, unlock: () => Promise<void>): Promise<void> {
  const tried: string[] = [];
  while (tried.length < MOST_PRESSES) {
    await unlock();
    const press = await (await page.waitForFunction(pressAnExit, [EXITS, tried])).jsonValue();
    if (press === 'home') return;
    tried.push(press);
  }
  throw new Error(`No way home after:\n${tried.join('\n')}`);
}
