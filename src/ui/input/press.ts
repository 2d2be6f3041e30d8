import { flushSync } from 'react-dom';
import type { Settings } from '../../settings/schema';
import { announce } from './announce';
import { isPalm, isScreenReaderTap } from './contact';
import { startDrag, type Drag } from './drag';
import { centerOf, distance, distanceToBox, pointOf, type Box, type Point } from './geometry';
import { listen, noteDevice, type Layer } from './layer';
import { showNote } from './note';
import { showRing } from './overlay';
import { setPressing } from './pressing';
import { isSecondPress, notePress, SAME_SPOT } from './secondPress';
import { activate, isSelected, behaviorOf, isField, isOnStage, renewalsOf, scope, targetAround } from './targets';

/** Distances are in pixels and times in milliseconds. */
const SLIDE = 28;
const DRAG_START = 14;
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
  /** The part of the screen that this press opens, if it is held. */
  readonly gate?: Element;
  readonly filters: Filters;
  held: boolean;
  counted: boolean;
  drag?: Drag;
  stopWaiting?(): void;
}

type Filters = Pick<Settings, 'actOn' | 'holdTime' | 'repeatTime'>;

const UNFILTERED: Filters = { actOn: 'release', holdTime: 0, repeatTime: 0 };

function filtersFor(target: HTMLElement, { actOn, holdTime, repeatTime }: Settings): Filters {
  const region = target.closest('[data-unscanned], [data-unfiltered], [data-filtered]');
  if (region && !region.hasAttribute('data-filtered')) return UNFILTERED;
  // Off the stage a press may be the start of a scroll.
  return { actOn: region || isOnStage(target) ? actOn : 'release', holdTime, repeatTime };
}

/** The `data-grown-ups` parts that a hold has opened. Each stays open for as long as it is on the screen. */
const opened = new WeakSet<Element>();

function gateOf(target: HTMLElement, { look }: Settings): Element | undefined {
  const part = target.closest('[data-grown-ups], [data-anyone]');
  return look === 'playful' && part?.hasAttribute('data-grown-ups') && !opened.has(part) ? part : undefined;
}

/** Touch, pen and mouse. Each finger is followed by itself, so that several people can play at once. */
export function startPresses(layer: Layer): void {
  const presses = new Map<number, Press>();
  const fingersOnStage = new Set<number>();
  /** Every contact with the screen, a palm's too. */
  const touches = new Set<number>();
  let accepted: { target: HTMLElement; at: Point; time: number }[] = [];

  function forget(id: number, droppedAt?: Point): void {
    const press = presses.get(id);
    presses.delete(id);
    setPressing(presses.size > 0);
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

  /** The setting is stricter than the guard on second presses: it takes in keypads, and a tile's neighbors. */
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
    if (press.gate) opened.add(press.gate);
    accepted = [...accepted.slice(-8), { target: press.target, at: press.from, time }];
    forgetOthersOnStage(press, time - RESTING);
    // A field that saves on leaving must do so before the button acts.
    const { activeElement } = document;
    if (activeElement instanceof HTMLElement && isField(activeElement)) flushSync(() => activeElement.blur());
    notePress(press.target, press.from);
    activate(press.target, 'touch');
  }

  function wait(press: Press, ms: number): void {
    const accept = (): void => {
      press.held = true;
      press.stopWaiting?.();
      // Behind a gate lie file pickers and share sheets, which a browser opens only as a finger lifts.
      if (!press.gate && (press.guarded || press.filters.actOn === 'press')) count(press);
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

  /** A small child leans on the screen with a whole hand, so a grown-up's hold is one finger alone. */
  function isCrowded(): boolean {
    return touches.size > 1 && layer.settings().look === 'playful';
  }

  listen(layer, 'pointerdown', (event) => {
    forget(event.pointerId);
    if (event.pointerType === 'touch') {
      if (event.isPrimary) touches.clear();
      touches.add(event.pointerId);
    }
    for (const [id, { guarded }] of presses) if (guarded && isCrowded()) forget(id);
    if (event.button !== 0 || event.defaultPrevented || isPalm(event)) return;
    // A screen reader's tap cannot be held, and has a focus to keep.
    const virtual = isScreenReaderTap(event);
    noteDevice(virtual ? 'keyboard' : 'pointer');
    if (event.isPrimary) fingersOnStage.clear();
    if (isOnStage(event.target)) fingersOnStage.add(event.pointerId);
    const target = targetAround(event.target);
    if (!target || (isOnStage(target) && [...presses.values()].some(({ drag }) => drag))) return;

    const byFinger = event.pointerType === 'touch' && !virtual;
    const gate = byFinger ? gateOf(target, layer.settings()) : undefined;
    const press: Press = {
      target,
      from: pointOf(event),
      box: target.getBoundingClientRect(),
      since: performance.now(),
      renewals: renewalsOf(target),
      screen: location.hash,
      guarded: byFinger && Boolean(gate ?? behaviorOf(target)?.grownUp),
      gate,
      filters: virtual ? UNFILTERED : filtersFor(target, layer.settings()),
      held: false,
      counted: false,
    };
    if (isRepeat(press)) return;
    if (press.guarded && isCrowded()) return explainHold();
    if (isSecondPress(target, press.from, event.timeStamp)) {
      // A tile that a tap has just picked up can still be dragged.
      if (!behaviorOf(target)?.draggable || !isSelected(target)) return;
      press.counted = true;
    }
    presses.set(event.pointerId, press);
    setPressing(true);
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
    touches.delete(event.pointerId);
    fingersOnStage.delete(event.pointerId);
    forget(event.pointerId, at);
    if (!press || press.drag || distanceToBox(at, press.box) > SLIDE) return;
    if (press.held) count(press);
    else if (press.guarded) explainHold();
  });

  listen(layer, 'wheel', () => noteDevice('pointer'));
  listen(layer, 'pointercancel', (event) => {
    touches.delete(event.pointerId);
    fingersOnStage.delete(event.pointerId);
    forget(event.pointerId);
  });

  layer.signal.addEventListener('abort', () => [...presses.keys()].forEach((id) => forget(id)));
}
