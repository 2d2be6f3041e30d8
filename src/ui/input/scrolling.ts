import { scope } from './targets';

export interface Scrolling {
  readonly parent: HTMLElement;
  readonly box: Element;
  readonly up: boolean;
  readonly down: boolean;
}

/** The page or the dialog's body, if it is longer than its box. */
export function findScrolling(): Scrolling | undefined {
  const parent = scope();
  const boxes = parent === document.body ? [document.documentElement] : [parent, ...parent.children];
  const box = boxes.find((one) => one.clientHeight > 40 && one.scrollHeight > one.clientHeight + 16);
  return box && { parent, box, up: box.scrollTop > 1, down: box.scrollTop + box.clientHeight < box.scrollHeight - 1 };
}
