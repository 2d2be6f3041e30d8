import { centerOf, distance, distanceToBox, pointOf, type Point } from './geometry';
import { listen, type Layer } from './layer';
import { showRing } from './overlay';
import { isTooSoonFor } from './secondPress';
import { speakLabels } from './speakLabels';
import { activate, behaviorOf, isOnBoard, isUnscanned, renewalsOf, scope, targetAround } from './targets';

const TICK_MS = 40;
/** A pointer may shake this many pixels off its target, or stray anywhere for this long. */
const JITTER = 20;
const STRAY_MS = 200;
/** How far the pointer must go, after choosing, to have left the spot. */
const LEAVE = 30;

interface Gaze {
  readonly target: HTMLElement;
  readonly renewals: number;
  readonly since: number;
  readonly ring: HTMLElement;
  lastOn: number;
}

/** While the rest button is on, nothing else can be chosen by looking at it. */
function targetAt({ x, y }: Point): HTMLElement | undefined {
  const target = targetAround(document.elementFromPoint(x, y));
  const resting = scope().querySelector('[data-rest][aria-pressed="true"]');
  return target && !isUnscanned(target) && (!resting || resting === target) ? target : undefined;
}

/** Choosing by resting an eye or head pointer on a target. */
export function startDwell(layer: Layer): void {
  let pointer: Point | undefined;
  let gaze: Gaze | undefined;
  /** What was last chosen, where the pointer was then, and where the target was. */
  let spent: { target?: HTMLElement; at: Point; from?: Point } | undefined;

  function lookAway(): void {
    gaze?.ring.remove();
    gaze = undefined;
  }

  function lookAt(target: HTMLElement, now: number, ms: number): void {
    const ring = showRing(centerOf(target.getBoundingClientRect()), ms);
    gaze = { target, renewals: renewalsOf(target), since: now, lastOn: now, ring };
    speakLabels(layer, [target]);
  }

  function tick(): void {
    if (!pointer) return;
    const now = performance.now();
    const ms = layer.settings().dwellTime * 1000;
    const under = targetAt(pointer);
    const onSpent = under !== undefined && under === spent?.target;
    // A target that has moved on is chosen again by following it.
    const followed = onSpent && spent?.from && distance(centerOf(under.getBoundingClientRect()), spent.from) >= LEAVE;
    if (spent && (!onSpent || followed) && distance(pointer, spent.at) >= LEAVE) spent = undefined;
    if (spent && !(onSpent && behaviorOf(under)?.repeats)) return;
    // Eyes go to whichever answer is being said, and that is no choice yet.
    if (isOnBoard(under ?? null) && scope().querySelector('[data-speaking]')) return lookAway();

    if (gaze) {
      const { target } = gaze;
      const near = !under && distanceToBox(pointer, target.getBoundingClientRect()) <= JITTER;
      if (under === target || near) gaze.lastOn = now;
      const gone = !scope().contains(target) || renewalsOf(target) !== gaze.renewals;
      if (gone || now - gaze.lastOn > STRAY_MS) lookAway();
      else if (gaze.lastOn === now && now - gaze.since >= ms && !isTooSoonFor(target, now)) {
        lookAway();
        spent = { target, at: pointer, from: centerOf(target.getBoundingClientRect()) };
        return activate(target, 'dwell');
      }
    }
    if (!gaze && under) lookAt(under, now, ms);
  }

  listen(layer, 'pointermove', (event) => {
    if (event.pointerType === 'touch') return;
    pointer = pointOf(event);
    tick();
  });
  // A click has chosen already.
  listen(layer, 'pointerdown', (event) => {
    lookAway();
    if (pointer) spent = { target: targetAround(event.target), at: pointer };
  });
  listen(layer, 'pointerout', ({ relatedTarget, pointerType }) => {
    if (relatedTarget || pointerType === 'touch') return;
    pointer = undefined;
    lookAway();
  });

  const timer = setInterval(tick, TICK_MS);
  layer.signal.addEventListener('abort', () => {
    clearInterval(timer);
    lookAway();
  });
}
