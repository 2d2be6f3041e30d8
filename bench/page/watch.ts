import type { Page } from '@playwright/test';

/** The browser reports no interaction that is quicker than this. */
const LEAST_REPORTED_MS = 16;

// Sent as text: the TypeScript loader would add helpers to a function that the page does not have.
const OBSERVERS = `(() => {
  const seen = (window.seen = { taps: new Map(), tasks: [] });
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) seen.taps.set(id, Math.max(duration, seen.taps.get(id) ?? 0));
  }).observe({ type: 'event', durationThreshold: ${LEAST_REPORTED_MS} });
  new PerformanceObserver((list) => seen.tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: 'longtask' });
})()`;

const TAKE = `(() => {
  const taken = { taps: [...seen.taps.values()], tasks: seen.tasks.splice(0) };
  seen.taps.clear();
  return taken;
})()`;

const SETTLE_MS = 700;

export interface Watch {
  slowDown(times: number): Promise<unknown>;
  /** From a touch to the next paint, in milliseconds. */
  timeTap(at: Point): Promise<number>;
  /** The longest task over 50 ms while a finger goes out and back, or 0. */
  longestTaskInDrag(from: Point, by: Point): Promise<number>;
  /** After a collection. `parts` counts DOM nodes and event listeners, in the page or not. */
  memory(): Promise<{ megabytes: number; parts: number }>;
}

export interface Point {
  x: number;
  y: number;
}

export async function watch(page: Page): Promise<Watch> {
  await page.addInitScript(OBSERVERS);
  const devtools = await page.context().newCDPSession(page);
  const take = async (): Promise<{ taps: number[]; tasks: number[] }> => {
    await page.waitForTimeout(SETTLE_MS);
    return page.evaluate(TAKE);
  };
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: Point[]): Promise<unknown> =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });

  return {
    slowDown: (rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate }),
    async timeTap(at) {
      await page.evaluate(TAKE);
      await touch('touchStart', at);
      await page.waitForTimeout(80);
      await touch('touchEnd');
      return Math.max(LEAST_REPORTED_MS, ...(await take()).taps);
    },
    async longestTaskInDrag(from, by) {
      await take();
      await touch('touchStart', from);
      for (let step = 1; step <= 60; step++) {
        const share = Math.sin((step / 66) * Math.PI);
        await touch('touchMove', { x: from.x + by.x * share, y: from.y + by.y * share });
      }
      await touch('touchEnd');
      return Math.max(0, ...(await take()).tasks);
    },
    async memory() {
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      return { megabytes: usedSize / 1e6, parts: nodes + jsEventListeners };
    },
  };
}
