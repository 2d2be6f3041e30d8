import { expect, type Locator, type Page } from '@playwright/test';

export interface Method {
  /** What the link needs. */
  readonly query: string;
  choose(target: Locator): Promise<void>;
}

const SCAN_MS = 10_000;

/** Whether the scan is on the target, on its group, or elsewhere. */
const scanState = (target: Locator) =>
  target.evaluate((element) => {
    if (!element.matches('[aria-current="true"]')) return 'elsewhere';
    return document.querySelectorAll('[data-target][aria-current="true"]').length > 1 ? 'group' : 'target';
  });

async function scanTo(target: Locator, step: () => Promise<void>, pick: () => Promise<void>) {
  for (let moves = 0; moves < 80; moves++) {
    const state = await scanState(target);
    await (state === 'elsewhere' ? step() : pick());
    if (state === 'target') return;
  }
  throw new Error(`The scan never came to ${target}`);
}

async function centerOf(target: Locator): Promise<[number, number]> {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/**
 * A person at each method. Call this before opening the page. The timed methods are set to their slowest and the
 * page's clock is jumped forward, so that a slow machine cannot make them miss.
 */
export const METHODS: Record<string, (page: Page, press?: () => Promise<void>) => Promise<Method>> = {
  touch: async () => ({ query: 'input=touch', choose: (target) => target.tap() }),

  keyboard: async (page) => ({
    query: 'input=touch',
    async choose(target) {
      for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
        expect(tabs).toBeLessThan(80);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    },
  }),

  async 'one-switch'(page, press = () => page.keyboard.press('Space')) {
    await page.clock.install();
    const choose = (target: Locator) => scanTo(target, () => page.clock.fastForward(SCAN_MS), press);
    return { query: `input=one-switch&scanTime=${SCAN_MS / 1000}`, choose };
  },

  'two-switch': async (page) => ({
    query: 'input=two-switch',
    choose: (target) =>
      scanTo(
        target,
        () => page.keyboard.press('Space'),
        () => page.keyboard.press('Enter'),
      ),
  }),

  async dwell(page) {
    await page.clock.install();
    return {
      query: 'input=dwell&dwellTime=5',
      async choose(target) {
        await page.mouse.move(...(await centerOf(target)));
        await page.clock.fastForward(5000);
        await page.mouse.move(1, 1);
      },
    };
  },
};

/** Real touches, which Playwright's `tap` cannot hold or combine. Each call lists the fingers that are down. */
export async function touchscreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send =
    (type: 'touchStart' | 'touchMove' | 'touchEnd') =>
    async (...fingers: { x: number; y: number; radiusX?: number }[]) => {
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map((finger, id) => ({ id, ...finger })),
      });
    };
  const spot = async (target: Locator) => {
    const [x, y] = await centerOf(target);
    return { x, y };
  };
  return { down: send('touchStart'), move: send('touchMove'), up: send('touchEnd'), spot };
}
