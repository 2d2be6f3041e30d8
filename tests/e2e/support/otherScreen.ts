import type { Browser, Page, WebSocketRoute } from '@playwright/test';
import { button } from './records';
import { expect, makeRepeatable } from './test';

/** Lets a test hold back or cut a page's line to the hub, and keeps every frame that crosses it. */
export async function tapLine(page: Page) {
  const frames: string[] = [];
  const sockets = new Set<WebSocketRoute>();
  let isCut = false;
  let held: (() => void)[] | undefined;
  await page.routeWebSocket(/./, (socket) => {
    if (isCut) return socket.close();
    const hub = socket.connectToServer();
    const passTo = (end: WebSocketRoute) => (frame: string | Buffer) => {
      frames.push(String(frame));
      if (held) held.push(() => end.send(frame));
      else end.send(frame);
    };
    socket.onMessage(passTo(hub));
    hub.onMessage(passTo(socket));
    sockets.add(socket).add(hub);
  });
  return {
    frames,
    hold: () => void (held = []),
    release() {
      for (const pass of held?.splice(0) ?? []) pass();
      held = undefined;
    },
    async cut() {
      isCut = true;
      await Promise.all([...sockets].map((socket) => socket.close()));
      sockets.clear();
    },
    mend: () => void (isCut = false),
  };
}

/** Stops a page's two clocks at `start`. The function that is returned sets them to so many milliseconds later. */
export async function stopClock(page: Page, start: string) {
  await page.clock.setFixedTime(start);
  // A cookie lasts through a reload, and is in no storage that the app uses.
  await page.addInitScript(() => {
    if (window === top) performance.now = () => Number(/stopwatch=(\d+)/.exec(document.cookie)?.[1] ?? 0);
  });
  return async (ms: number) => {
    await page.clock.setFixedTime(Date.parse(start) + ms);
    await page.evaluate((now) => (document.cookie = `stopwatch=${now}`), ms);
  };
}

export async function newDevice(browser: Browser, timezoneId: string): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 820, height: 1180 }, timezoneId });
  await makeRepeatable(context);
  return context.newPage();
}

/** From the schedule to a client's screen that is in. Gives the link. */
export async function letIn(therapist: Page, client: Page, where: 'In the room' | 'At a distance'): Promise<string> {
  await button(therapist, 'Another screen').click();
  await button(therapist, where).click();
  const link = await therapist.locator('[data-invite]').innerText();
  await client.goto(link);
  await expect(therapist.locator('[data-check]')).toHaveText(await client.locator('[data-check]').innerText());
  // The button takes no press in its first moment, by a clock that may be stopped.
  await therapist.locator('[data-admit]').press('Enter');
  await expect(therapist.locator('[data-presence=here]')).toBeVisible();
  return link;
}
