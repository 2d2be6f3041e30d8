import type { Spot } from '../../../../session/remote/messages';
import type { Frame } from './frame';

// A frame comes from a device that is not trusted, so only what draws is copied: nothing that runs, loads or leads away.

const SVG = 'http://www.w3.org/2000/svg';
const HTML_TAGS = new Set(
  `div span main aside section header footer nav p b i em strong small bdi br wbr kbd h1 h2 h3 h4 ul ol li dl dt dd
  button label fieldset legend dialog table caption thead tbody tfoot tr th td figure figcaption output`.split(/\s+/),
);
const SVG_TAGS = new Set(
  `svg g defs use symbol path rect circle ellipse line polyline polygon text tspan clipPath mask pattern marker
  linearGradient radialGradient stop foreignObject`.split(/\s+/),
);
const BARRED = /^(on|(src|srcdoc|srcset|href|ping|background|autofocus|popover|is)$|form|command)/i;
const SHEET = /^[\w.-]+\.css$/;
const [MOST_THINGS, DEEPEST] = [30_000, 80];
/** What a pointer can be held to, from the smallest kind of thing to the largest. */
const POINTED_AT = ['dialog [data-target]', 'dialog', '[data-target], [data-tile]', '[data-board]', 'main'];

function isAllowed(name: string, value: unknown): value is string {
  if (typeof value !== 'string' || !/^[a-z][a-z\d-]*$/i.test(name) || /url\((?!["']?#)|\\/i.test(value)) return false;
  return !BARRED.test(name) || (name === 'href' && value.startsWith('#'));
}

export interface Painter {
  paint(frame: Frame): void;
  /** The thing at a place on the client's screen or, with no place, the first right answer. */
  spotAt(place?: { x: number; y: number }): Spot | undefined;
}

/** Draws frames in a page of its own. An element that lives on is kept, so that its animations run as they do there. */
export function startPainter(page: Document): Painter {
  const written = new WeakMap<Element, Record<string, unknown>>();
  const sheets = new Set<string>();
  let shown = new Map<number, Element>();

  function setAttributes(element: Element, attributes: Record<string, unknown>): void {
    const before = written.get(element) ?? {};
    for (const name of new Set([...Object.keys(before), ...Object.keys(attributes)])) {
      const value = attributes[name];
      if (value === before[name]) continue;
      if (!isAllowed(name, value)) element.removeAttribute(name);
      // The page's security policy allows styles from a script, and not from an attribute.
      else if (name.toLowerCase() === 'style') (element as HTMLElement).style.cssText = value;
      else element.setAttribute(name, value);
    }
    written.set(element, attributes);
  }

  function create(tag: string, inSvg: boolean): Element {
    if (inSvg || tag === 'svg') return page.createElementNS(SVG, SVG_TAGS.has(tag) ? tag : 'desc');
    return page.createElement(HTML_TAGS.has(tag) ? tag : 'span');
  }

  function fill(parent: Element, things: unknown[], next: Map<number, Element>, depth: number): void {
    const inSvg = parent.namespaceURI === SVG && parent.localName !== 'foreignObject';
    const nodes = things.slice(0, MOST_THINGS).flatMap((thing, at): Node[] => {
      const there = parent.childNodes[at];
      if (typeof thing === 'string') return [there?.nodeValue === thing ? there : page.createTextNode(thing)];
      const [number, tag, attributes, children] = Array.isArray(thing) ? (thing as unknown[]) : [];
      if (typeof number !== 'number' || typeof tag !== 'string' || !Array.isArray(children)) return [];
      if (next.has(number) || next.size >= MOST_THINGS || depth > DEEPEST) return [];
      const known = shown.get(number);
      const element = known?.parentNode === parent ? known : create(tag, inSvg);
      next.set(number, element);
      setAttributes(element, Object(attributes) as Record<string, unknown>);
      fill(element, children, next, depth + 1);
      return [element];
    });
    const kept = new Set(nodes);
    for (const child of [...parent.childNodes]) if (!kept.has(child)) child.remove();
    nodes.forEach(
      (node, at) => parent.childNodes[at] === node || parent.insertBefore(node, parent.childNodes[at] ?? null),
    );
  }

  function link(name: string): void {
    if (sheets.has(name) || !SHEET.test(name)) return;
    sheets.add(name);
    page.head.append(Object.assign(page.createElement('link'), { rel: 'stylesheet', href: `assets/${name}` }));
  }

  function markAnswers(answers: readonly string[], isGame: boolean): void {
    for (const target of page.querySelectorAll('[data-target]')) {
      const tile = isGame && target.hasAttribute('aria-pressed') && target.querySelector('[data-tile]');
      const id = tile ? tile.getAttribute('data-tile') : target.getAttribute('data-choice');
      target.toggleAttribute('data-right', id !== null && answers.includes(id));
    }
  }

  function spotIn(element: Element | null | undefined, x: number, y: number): Spot | undefined {
    const [thing] = [...shown].find(([, one]) => one === element) ?? [];
    return thing === undefined ? undefined : { thing, x, y };
  }

  return {
    paint({ sheets: named, root, body, scrolled, sight: { step } }) {
      named.forEach(link);
      setAttributes(page.documentElement, root);
      const next = new Map<number, Element>();
      fill(page.body, body, next, 0);
      shown = next;
      for (const [thing, x, y] of scrolled) shown.get(thing)?.scrollTo(x, y);
      markAnswers(step?.answers ?? [], step?.strip.isGame ?? false);
    },
    spotAt(place) {
      if (!place) return spotIn(page.querySelector('[data-right]'), 0.5, 0.5);
      for (const kind of POINTED_AT)
        for (const element of [...page.querySelectorAll(kind)].reverse()) {
          const { left, top, width, height } = element.getBoundingClientRect();
          const [x, y] = [(place.x - left) / width, (place.y - top) / height];
          if (x >= 0 && x <= 1 && y >= 0 && y <= 1) return spotIn(element, x, y);
        }
      return undefined;
    },
  };
}
