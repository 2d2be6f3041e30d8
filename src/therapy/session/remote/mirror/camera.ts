import type { Frame, Thing } from './frame';

const TOUCHES_SHOWN = 5;
const TOUCH_MS = 1000;

export type Picture = Omit<Frame, 'kind' | 'stay' | 'number' | 'sight'>;

export interface Camera {
  picture(): Picture;
  /** The element that a picture gave this number, while it is on the page. */
  find(thing: number): Element | undefined;
  stop(): void;
}

function attributesOf(element: Element): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const name of element.getAttributeNames()) attributes[name] = element.getAttribute(name) ?? '';
  return attributes;
}

/** Watches this page, and calls back whenever it may look different. */
export function startCamera(onChange: () => void): Camera {
  const numbers = new WeakMap<Element, number>();
  /** What has not changed since the last picture is not read again. */
  const copies = new WeakMap<Node, Thing>();
  const scrollers = new Set<Element>();
  let touches: (Frame['touches'][number] & { at: number })[] = [];
  // Starting apart from earlier loads of the page keeps a late pointer off a new thing with an old number.
  let last = Math.floor(Math.random() * 1000) * 1e6;

  function numberOf(element: Element): number {
    if (!numbers.has(element)) numbers.set(element, ++last);
    return numbers.get(element) as number;
  }

  function copy(node: Node): (Thing | string)[] {
    if (node instanceof Text) return [node.data];
    if (!(node instanceof Element) || node.matches('script, noscript')) return [];
    const thing = copies.get(node) ?? [numberOf(node), node.localName, attributesOf(node), inside(node)];
    copies.set(node, thing);
    return [thing];
  }
  const inside = (element: Element): Thing[3] => [...element.childNodes].flatMap(copy);

  function forget(changes: MutationRecord[]): void {
    for (const { target, addedNodes } of changes) {
      for (let node: Node | null = target; node; node = node.parentNode) copies.delete(node);
      // It may have changed while it was off the page.
      for (const added of addedNodes)
        if (added instanceof Element && copies.delete(added))
          for (const part of added.querySelectorAll('*')) copies.delete(part);
    }
  }
  const observer = new MutationObserver((changes) => {
    forget(changes);
    onChange();
  });
  observer.observe(document.documentElement, { subtree: true, childList: true, attributes: true, characterData: true });

  const listening = new AbortController();
  const options = { capture: true, passive: true, signal: listening.signal };
  function onTouch({ clientX: x, clientY: y }: PointerEvent): void {
    touches = [...touches, { number: ++last, x, y, at: performance.now() }].slice(-TOUCHES_SHOWN);
    onChange();
  }
  function onScroll({ target }: Event): void {
    if (target instanceof Element) scrollers.add(target);
    onChange();
  }
  window.addEventListener('pointerdown', onTouch, options);
  window.addEventListener('scroll', onScroll, options);
  window.addEventListener('resize', onChange, options);

  return {
    picture() {
      forget(observer.takeRecords());
      for (const scroller of scrollers) if (!scroller.isConnected) scrollers.delete(scroller);
      const sheets = document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]');
      return {
        width: window.innerWidth,
        height: window.innerHeight,
        sheets: [...sheets].map(({ href }) => href.slice(href.lastIndexOf('/') + 1)),
        root: attributesOf(document.documentElement),
        body: inside(document.body),
        scrolled: [...scrollers].map((one) => [numberOf(one), one.scrollLeft, one.scrollTop]),
        touches: touches.flatMap(({ at, ...touch }) => (performance.now() - at < TOUCH_MS ? [touch] : [])),
      };
    },
    find: (thing) => [...document.body.querySelectorAll('*')].find((element) => numbers.get(element) === thing),
    stop() {
      observer.disconnect();
      listening.abort();
    },
  };
}
