import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { until, type Driver } from './driver';

/** The app takes a press that comes sooner after the last for a tremor's second tap. */
const UNHURRIED_MS = 500;

export type Check = (tab: Tab, snap: (name: string) => Promise<void>) => Promise<void>;

export interface Spot {
  x: number;
  y: number;
}

/** Runs in the page: keeps what goes wrong in the tab's storage, so that a reload loses none of it. */
export function keepFaults(): void {
  const keep = (fault: unknown): void =>
    sessionStorage.setItem('faults', `${sessionStorage.getItem('faults') ?? ''}${String(fault)}\n`);
  window.addEventListener('error', (event) => keep(event.message));
  window.addEventListener('unhandledrejection', (event) => keep(event.reason));
  window.addEventListener('securitypolicyviolation', (event) => keep(`Blocked: ${event.violatedDirective}`));
  console.error = keep;
}

/** Runs in the page: the middle of the first enabled match that nothing covers. */
function spotOf(selector: string, words: string): Spot | undefined {
  for (const element of document.querySelectorAll(selector)) {
    const name = element.getAttribute('aria-label') ?? element.textContent;
    if (element.matches(':disabled') || !name.trim().startsWith(words)) continue;
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const spot = { x: x + width / 2, y: y + height / 2 };
    if (element.contains(document.elementFromPoint(spot.x, spot.y))) return spot;
  }
  return undefined;
}

/** Source that calls a function in the page. tsx wraps inner functions in `__name`, which the page lacks. */
export const callOf = (inPage: (...args: never[]) => unknown): string =>
  `((__name) => ${inPage.toString()})((inner) => inner)`;

export class Tab {
  private visits = 0;

  constructor(
    private readonly driver: Driver,
    private readonly origin: string,
  ) {}

  /** The same window, on another site. */
  at(origin: string): Tab {
    return new Tab(this.driver, origin);
  }

  /** Opens a second window. The function that is returned does its work there, and then comes back to this one. */
  async secondWindow(): Promise<(work: () => Promise<unknown>) => Promise<void>> {
    const first = await this.driver.send<string>('window');
    const { handle } = await this.driver.send<{ handle: string }>('window/new', { type: 'window' });
    return async (work) => {
      await this.driver.send('window', { handle });
      await work().finally(() => this.driver.send('window', { handle: first }));
    };
  }

  run<Args extends unknown[], Value>(inPage: (...args: Args) => Value, ...args: Args): Promise<Awaited<Value>> {
    return this.driver.send('execute/sync', { script: `return ${callOf(inPage)}(...arguments)`, args });
  }

  /** Loads the app afresh, as a change of the fragment alone would not. */
  async open(address: string): Promise<void> {
    await this.driver.send('url', { url: `${this.origin}/?visit=${++this.visits}#${address}` });
  }

  async reload(): Promise<void> {
    await this.driver.send('refresh', {});
  }

  /** Sizes the page, not the window around it. */
  async resize(width: number, height: number): Promise<void> {
    const frame = await this.driver.send<{ width: number; height: number }>('window/rect');
    const inner = await this.run(() => ({ width: innerWidth, height: innerHeight }));
    await this.driver.send('window/rect', {
      width: width + frame.width - inner.width,
      height: height + frame.height - inner.height,
    });
  }

  has(selector: string): Promise<boolean> {
    return this.run((wanted) => document.querySelector(wanted) !== null, selector);
  }

  async waitFor(selector: string): Promise<void> {
    await until(selector, () => this.has(selector));
  }

  async read(selector: string): Promise<string> {
    await this.waitFor(selector);
    return this.run((wanted) => {
      const element = document.querySelector<HTMLInputElement>(wanted);
      return element?.value || (element?.innerText ?? '');
    }, selector);
  }

  async tapAt({ x, y }: Spot): Promise<void> {
    const actions = [
      { type: 'pointerMove', duration: 0, x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await this.driver.send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  async tap(selector: string, words = ''): Promise<void> {
    await sleep(UNHURRIED_MS);
    await this.tapAt(await until(`${selector} ${words}`, () => this.run(spotOf, selector, words)));
  }

  /** Taps the button whose name starts with these words. */
  press(words: string): Promise<void> {
    return this.tap('button', words);
  }

  /** Types into the first match, key by key. */
  async type(selector: string, text: string): Promise<void> {
    await this.tap(selector);
    const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    await this.driver.send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  takeFaults(): Promise<string | null> {
    return this.run(() => {
      const faults = sessionStorage.getItem('faults');
      sessionStorage.removeItem('faults');
      return faults;
    });
  }

  async photograph(path: string): Promise<void> {
    await this.run(async () => {
      await document.fonts.ready;
      await new Promise((resolve) => setTimeout(resolve, 800));
      // The driver's picture waits for the next paint, which a still page never makes.
      document.body.animate({ opacity: [1, 0.999] }, { duration: 500, iterations: Infinity });
    });
    await writeFile(path, await this.driver.send<string>('screenshot'), 'base64');
    await this.run(() => document.body.getAnimations().forEach((animation) => animation.cancel()));
  }
}
