import { flushSync } from 'react-dom';
import type { Settings } from '../../settings/schema';
import { announce } from './announce';
import { startDrag, type Drag } from './drag';
import { centerOf, distance, distanceToBox, pointOf, type Box, type Point } from './geometry';
import { listen, noteDevice, type Layer } from './layer';
import { showNote, showRing } from './overlay';
import { activate, behaviorOf, isField, isOnStage, renewalsOf, scope, targetAround } from './targets';

/** Distances are in pixels and times in milliseconds. */
const SLIDE = 28;
const DRAG_START = 14;
const PALM = 90;
const SAME_SPOT = 40;
const GROWN_UP_HOLD = 1200;
const RESTING = 1500;
const NOTE_TIME = 2500;

interface Press {
  readonly target: HTMLElement;
  readonly from: Point;
  readonly box: Box;
  readonly since: number;
  readonly renewals: number;
  readonly screen: string;
  readonly guarded: boolean;
  readonly filters: Filters;
  held: boolean;
  counted: boolean;
  drag?: Drag;
  stopWaiting?(): void;
}

type Filters = Pick<Settings, 'actOn' | 'holdTime' | 'repeatTime'>;

const UNFILTERED: Filters = { actOn: 'release', holdTime: 0, repeatTime: 0 };

export function isPalm({ pointerType, width, height }: PointerEvent): boolean {
  return pointerType === 'touch' && Math.max(width, height) >= PALM;
}

function filtersFor(target: HTMLElement, { actOn, holdTime, repeatTime }: Settings): Filters {
  const region = target.closest('[data-unscanned], [data-unfiltered], [data-filtered]');
  if (region && !region.hasAttribute('data-filtered')) return UNFILTERED;
  // Off the stage a press may be the start of a scroll.
  return { actOn: region || isOnStage(target) ? actOn : 'release', holdTime, repeatTime };
}

/** Touch, pen and mouse. Each finger is followed by itself, so that several people can play at once. */
export function startPresses(layer: Layer): void {
  const presses = new Map<number, Press>();
  const fingersOnStage = new Set<number>();
  let accepted: { target: HTMLElement; at: Point; time: number }[] = [];

  function forget(id: number, droppedAt?: Point): void {
    const press = presses.get(id);
    presses.delete(id);
    press?.stopWaiting?.();
    press?.drag?.end(droppedAt);
  }

  function forgetOthersOnStage(press: Press, downBefore: number): void {
    if (!isOnStage(press.target)) return;
    for (const [id, other] of presses)
      if (other !== press && !other.drag && other.since <= downBefore && isOnStage(other.target)) forget(id);
  }

  function isStale({ target, renewals, screen }: Press): boolean {
    return renewalsOf(target) !== renewals || location.hash !== screen || !scope().contains(target);
  }

  /** A tremor's second tap may land on whatever has taken the first target's place. */
  function isRepeat({ target, from, since, filters }: Press): boolean {
    return accepted.some(
      (last) =>
        since - last.time < filters.repeatTime * 1000 &&
        (last.target === target || distance(last.at, from) < SAME_SPOT),
    );
  }

  function count(press: Press): void {
    if (press.counted || isStale(press)) return;
    const time = performance.now();
    press.counted = true;
    accepted = [...accepted.slice(-8), { target: press.target, at: press.from, time }];
    forgetOthersOnStage(press, time - RESTING);
    // A field that saves on leaving must do so before the button acts.
    const { activeElement } = document;
    if (activeElement instanceof HTMLElement && isField(activeElement)) flushSync(() => activeElement.blur());
    activate(press.target, 'touch');
  }

  function wait(press: Press, ms: number): void {
    const accept = (): void => {
      press.held = true;
      press.stopWaiting?.();
      if (press.guarded || press.filters.actOn === 'press') count(press);
    };
    if (ms === 0) return accept();
    const ring = showRing(centerOf(press.box), ms);
    const timer = setTimeout(accept, ms);
    press.stopWaiting = () => {
      clearTimeout(timer);
      ring.remove();
    };
  }

  function explainHold(): void {
    const text = layer.note('holdToOpen');
    const note = showNote(text);
    announce(text);
    setTimeout(() => note.remove(), NOTE_TIME);
  }

  listen(layer, 'pointerdown', (event) => {
    forget(event.pointerId);
    if (event.button !== 0 || event.defaultPrevented || isPalm(event)) return;
    // A screen reader's double tap comes as a touch of no size. Such a touch cannot be held, and has a focus to keep.
    const virtual = event.width === 0 && event.height === 0;
    noteDevice(virtual ? 'keyboard' : 'pointer');
    if (event.isPrimary) fingersOnStage.clear();
    if (isOnStage(event.target)) fingersOnStage.add(event.pointerId);
    const target = targetAround(event.target);
    if (!target || (isOnStage(target) && [...presses.values()].some(({ drag }) => drag))) return;

    const press: Press = {
      target,
      from: pointOf(event),
      box: target.getBoundingClientRect(),
      since: performance.now(),
      renewals: renewalsOf(target),
      screen: location.hash,
      guarded: Boolean(behaviorOf(target)?.grownUp) && event.pointerType === 'touch' && !virtual,
      filters: virtual ? UNFILTERED : filtersFor(target, layer.settings()),
      held: false,
      counted: false,
    };
    if (isRepeat(press)) return;
    presses.set(event.pointerId, press);
    wait(press, Math.max(press.filters.holdTime * 1000, press.guarded ? GROWN_UP_HOLD : 0));
  });

  listen(layer, 'pointermove', (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const at = pointOf(event);
    if (press.drag) return press.drag.move(at);
    const moved = distance(at, press.from);
    const draggable = behaviorOf(press.target)?.draggable;
    const pinching = moved > SLIDE && fingersOnStage.size > 1 && isOnStage(press.target) && !draggable;
    const slidOff = !press.held && distanceToBox(at, press.box) > SLIDE;
    if (isPalm(event) || pinching || slidOff) return forget(event.pointerId);
    if (draggable && press.held && moved > DRAG_START && (press.counted || !isStale(press))) {
      forgetOthersOnStage(press, Infinity);
      press.drag = startDrag(press.target, press.from, press.counted);
      press.drag.move(at);
    }
  });

  listen(layer, 'pointerup', (event) => {
    const press = presses.get(event.pointerId);
    const at = pointOf(event);
    fingersOnStage.delete(event.pointerId);
    forget(event.pointerId, at);
    if (!press || press.drag || distanceToBox(at, press.box) > SLIDE) return;
    if (press.held) count(press);
    else if (press.guarded) explainHold();
  });

  listen(layer, 'wheel', () => noteDevice('pointer'));
  listen(layer, 'pointercancel', (event) => {
    fingersOnStage.delete(event.pointerId);
    forget(event.pointerId);
  });

  layer.signal.addEventListener('abort', () => [...presses.keys()].forEach((id) => forget(id)));
}
