import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { FULL } from '../../sweep';
import { STILL } from './screens';
import { topmostButton } from './records';
import { expect, test } from './test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function findFaults(page: Page, runOnly: string[], part?: string): Promise<string[]> {
  // The builder would send all of axe to the page twice for each audit, which takes longer than the audit.
  const loaded = await page.evaluate(() => 'axe' in window);
  const builder = new AxeBuilder({ page, axeSource: loaded ? 'undefined' : undefined })
    .options({ runOnly, resultTypes: ['violations', 'incomplete'] })
    .setLegacyMode();
  const { violations, incomplete } = await (part ? builder.include(part) : builder).analyze();
  const found = violations.map(({ id, nodes }) => `${id} ×${nodes.length}: ${nodes[0]!.html.slice(0, 160)}`);
  // Text in its background's very color is not a violation to axe, which thinks that it may be hidden on purpose.
  const unseen = incomplete
    .flatMap(({ nodes }) => nodes)
    .filter(({ any }) => any.some(({ data }) => data?.messageKey === 'equalRatio'))
    .map(({ html }) => `invisible text: ${html.slice(0, 160)}`);
  return [...found, ...unseen];
}

/** Expects no WCAG 2.2 AA violation in the page, or in the part that a selector names. */
export async function audit(page: Page, screen: string, part?: string): Promise<void> {
  expect.soft(await findFaults(page, WCAG_22_AA, part), screen).toEqual([]);
}

/** Holds the page to axe's own best practices as well. */
export async function auditStrictly(page: Page): Promise<void> {
  expect(await findFaults(page, [...WCAG_22_AA, 'best-practice'])).toEqual([]);
}

/** The layouts differ in what scrolls and in how near the targets are, so each theme takes one. */
const LOOKS = [
  { theme: 'warm', device: 'tablet', viewport: { width: 1180, height: 820 } },
  { theme: 'contrast', device: 'phone', viewport: { width: 375, height: 667 } },
];

function tourOf(page: Page, theme: string) {
  const press = (name: string | RegExp) => topmostButton(page, name).click();

  async function check(name: string, part?: string) {
    await expect(page.locator('html'), name).toHaveAttribute('data-theme', theme);
    await audit(page, name, part);
  }

  /** Audits the page once it shows these words, or what this finds. */
  async function screen(name: string, sign: string | Locator) {
    await (typeof sign === 'string' ? page.getByText(sign) : sign).first().waitFor();
    await check(name);
  }

  /** Audits the dialog with this title. What is behind it is inert. */
  async function dialog(title: string | RegExp) {
    await page.getByRole('dialog', { name: title }).waitFor();
    await check(`the dialog ${title}`, 'dialog[open]');
  }

  /** Opens a dialog with a button, audits it and closes it. */
  async function peek(button: string | RegExp, title = button) {
    await press(button);
    await dialog(title);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog', { name: title }).waitFor({ state: 'hidden' });
  }

  return { page, press, screen, dialog, peek };
}

type Walk = (tools: ReturnType<typeof tourOf>) => Promise<void>;

/** Declares a test for each theme, which walks through some screens and audits them. */
export function tour(title: string, walk: Walk, only?: string): void {
  for (const { theme, device, viewport } of LOOKS.filter(({ device }) => FULL || !only || device === only))
    test(`axe finds no violation in ${title}, in the ${theme} theme on a ${device}`, async ({ page }) => {
      const changes = { ...Object.fromEntries(new URLSearchParams(STILL)), theme };
      await page.addInitScript(
        (settings) => localStorage.setItem('chicken-yard/settings', settings),
        JSON.stringify({ version: 1, changes }),
      );
      await page.setViewportSize(viewport);
      await walk(tourOf(page, theme));
    });
}

/** These take one device and its theme, but both in a full sweep. */
export const tabletTour = (title: string, walk: Walk) => tour(title, walk, 'tablet');
export const phoneTour = (title: string, walk: Walk) => tour(title, walk, 'phone');
