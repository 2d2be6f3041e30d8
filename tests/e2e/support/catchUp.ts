import type { Page } from '@playwright/test';

declare global {
  /** Settles once the app has drawn all that was due. A screen that keeps changing is given up on. */
  function caughtUp(): Promise<void>;
  /** Settles after the renders that React has put off so far. */
  function afterRenders(): Promise<unknown>;
}

/** Runs in the page before the app does, and before a test can put a clock of its own in the place of the real one. */
export function defineWaits(): void {
  const frame = requestAnimationFrame.bind(window);

  // This joins the queue that React uses.
  globalThis.afterRenders = () =>
    new Promise((resolve) => {
      if ('setImmediate' in window) return setImmediate(resolve);
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });

  globalThis.caughtUp = async () => {
    let quietFrames = 0;
    const watcher = new MutationObserver(() => (quietFrames = -1));
    watcher.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    for (let frames = 0; frames < 12 && quietFrames < 2; frames++, quietFrames++) {
      await new Promise(frame);
      // Sizes are measured later in the frame, so the render that follows from them is in the second turn.
      await afterRenders();
      await afterRenders();
    }
    watcher.disconnect();
  };
}

export const catchUp = (page: Page) => page.evaluate(() => globalThis.caughtUp?.());

/**
 * Playwright is done with a new size, or a move within the app, before the app has heard of it. This has the page wait
 * until it is drawn, so that no test goes on with the screen that was there before.
 */
export function keepInStep(page: Page): void {
  for (const name of ['goto', 'goBack', 'setViewportSize'] as const) {
    const act = page[name].bind(page);
    page[name] = async (...given) => {
      const loaded = await act(...given);
      if (!loaded) await catchUp(page);
      return loaded;
    };
  }
}
