import type { Page } from '@playwright/test';
import type { Random } from '../../../src/tiles/random';
import { answerLock, lockQuestion } from './lock';

export const SIZES = [
  { width: 1180, height: 820 },
  { width: 820, height: 1180 },
  { width: 375, height: 667 },
  { width: 667, height: 375 },
];

const TEXTS = ['', ' ', '0', '7', '-1', '80%', '1,5', '1e99', '<b>Ñ</b>', 'ليلى', '=1+1', 'W'.repeat(60)];
const DAYS = ['', '0001-01-01', '2026-03-08', '9999-12-31'];
const KEYS = ['Escape', 'Enter', 'Space', 'Tab', 'ArrowRight', 'ArrowDown', 'a', '1'];

interface Control {
  name: string;
  kind: string;
  x: number;
  y: number;
}

/** Runs in the page: scrolls to the control that a number from 0 to 1 picks. False while there is none. */
function reachControl([chance, fieldsFirst]: [number, boolean]): Control | false {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const find = (selector: string) =>
    [...scope.querySelectorAll<HTMLInputElement>(selector)].filter(
      (each) => !each.disabled && each.type !== 'file' && each.checkVisibility(),
    );
  const fields = fieldsFirst ? find('input, textarea, select') : [];
  const controls = fields.length > 0 ? fields : find('button, summary, a[href], input, textarea, select');
  const control = controls[Math.floor(chance * controls.length)];
  if (!control) return false;
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  if (control.matches('input, textarea, select')) control.focus();
  const { x, y, width, height } = control.getBoundingClientRect();
  const name = control.getAttribute('aria-label') ?? control.labels?.[0]?.textContent ?? control.textContent;
  return { name: name.slice(0, 40), kind: control.type, x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page: what no screen should ever show. */
export function screenFaults(): string[] {
  const labels = [...document.querySelectorAll('[aria-label]')].map((each) => each.getAttribute('aria-label'));
  const text = [document.body.innerText, ...labels].join('\n');
  const slip = /.{0,30}(\bundefined\b|\bNaN\b|Infinity|∞|\[object |Invalid Date|\{\{|\b[a-z]\w+\.[a-z]\w+\.\w+).{0,30}/;
  const slipped = slip.exec(text.replace(/\S*:\/\/\S*/g, ''));
  const { scrollWidth, clientWidth } = document.documentElement;
  return [
    slipped && `Shows "${slipped[0]}"`,
    scrollWidth > clientWidth + 1 && `Scrolls sideways: ${scrollWidth} px in ${clientWidth}`,
  ].filter(Boolean);
}

/** Waits for a screen, and opens the lock if it asks, so that the random steps reach what is behind it. */
export async function getPastLock(page: Page, code: string): Promise<void> {
  await page.locator('button:visible').first().waitFor();
  if (await lockQuestion(page).isHidden()) return;
  // A step that met the keypad just as it appeared may have left a digit on it.
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await answerLock(page, code);
  await lockQuestion(page).waitFor({ state: 'hidden' });
}

/** Taps the control that a number from 0 to 1 picks, and says which. */
export async function tapControl(page: Page, chance: number): Promise<string> {
  const { name, x, y } = (await (await page.waitForFunction(reachControl, [chance, false])).jsonValue()) as Control;
  await page.touchscreen.tap(x, y);
  return `tap "${name}"`;
}

/** Does one thing at random, and says what. It throws on a screen that never offers anything. */
export async function wander(page: Page, random: Random): Promise<string> {
  const reach = async (fieldsFirst = false): Promise<Control> =>
    (await page.waitForFunction(reachControl, [random.float(), fieldsFirst])).jsonValue();

  async function use({ name, kind, x, y }: Control): Promise<string> {
    if (kind === 'select-one' || kind === 'range') {
      const key = random.pick(['ArrowDown', 'ArrowUp', 'Home', 'End']);
      await page.keyboard.press(key);
      return `${key} on "${name}"`;
    }
    if (kind === 'date') {
      const day = random.pick(DAYS);
      await page.locator('input[type=date]:focus').fill(day);
      return `set "${name}" to "${day}"`;
    }
    if (kind === 'text' || kind === 'textarea' || kind === 'password' || kind === 'search') {
      const text = random.pick(TEXTS);
      await page.keyboard.press('ControlOrMeta+a');
      await (text ? page.keyboard.insertText(text) : page.keyboard.press('Delete'));
      return `type "${text}" in "${name}"`;
    }
    const clickCount = random.pick([1, 1, 1, 1, 1, 2]);
    await page.mouse.click(x, y, { clickCount });
    return `click "${name}" ×${clickCount}`;
  }

  const roll = random.int(1, 100);
  if (roll <= 54) return use(await reach());
  if (roll <= 66) return use(await reach(true));
  if (roll <= 76) return tapControl(page, random.float());
  if (roll <= 82) {
    const from = await reach();
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    const to = await reach();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    return `drag "${from.name}" to "${to.name}"`;
  }
  if (roll <= 91) {
    const key = random.pick(KEYS);
    await page.keyboard.press(key);
    return `press ${key}`;
  }
  if (roll <= 97) {
    const size = random.pick(SIZES);
    await page.setViewportSize(size);
    return `resize to ${size.width}×${size.height}`;
  }
  await page.reload();
  return 'reload';
}
