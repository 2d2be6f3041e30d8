import { watchGamepads } from './gamepads';
import { isShortcut, keyName, movesFocus } from './keys';
import { noteDevice, type Layer } from './layer';
import { watchScreenSwitch } from './screenSwitch';
import { findScrolling } from './scrolling';
import { isField, isOnStage, targetAround } from './targets';

export type Switch = 'step' | 'pick';

/** After Tab or an arrow, one Enter or Space within this time is the keyboard's and not a switch. */
const KEYBOARD_MS = 5000;

/** Turns keys, gamepad buttons and, for one switch, taps on the screen into filtered switch presses. */
export function watchSwitches(
  layer: Layer,
  screenIsSwitch: boolean,
  onSwitch: (which: Switch, time: number) => void,
): void {
  const holds = new Map<string, ReturnType<typeof setTimeout> | undefined>();
  const acceptedAt = { step: -Infinity, pick: -Infinity };
  let focusMovedAt = -Infinity;
  /** On a page that scrolls, a finger is a switch only once it has lifted without scrolling. */
  let tapOrScroll: number | undefined;

  // On the window, these come before the other methods' listeners on the document.
  function listenFirst<Name extends keyof WindowEventMap>(name: Name, on: (event: WindowEventMap[Name]) => void): void {
    window.addEventListener(name, on, { capture: true, signal: layer.signal });
  }

  function release(source: string): boolean {
    clearTimeout(holds.get(source));
    return holds.delete(source);
  }

  function close(source: string, which: Switch, time: number, holdTime = layer.settings().holdTime): void {
    const { repeatTime } = layer.settings();
    const kind = screenIsSwitch ? 'pick' : which;
    const accept = (): void => {
      acceptedAt[kind] = performance.now();
      noteDevice('switch');
      onSwitch(kind, time);
    };
    release(source);
    holds.set(source, undefined);
    if (performance.now() - acceptedAt[kind] < repeatTime * 1000) return;
    if (holdTime === 0) accept();
    else holds.set(source, setTimeout(accept, holdTime * 1000));
  }

  const isBeingAssigned = (): boolean => document.querySelector('[data-assigning]') !== null;

  listenFirst('keydown', (event) => {
    const { stepKey, pickKey } = layer.settings();
    const key = keyName(event);
    const isKey = (name: string): boolean => name.toLowerCase() === key.toLowerCase();
    const which = isKey(pickKey) ? 'pick' : isKey(stepKey) ? 'step' : undefined;
    if (!which && movesFocus(event)) focusMovedAt = performance.now();
    const typing = isField(event.target) && !(event.target as Element).matches('[type="range"]');
    if (!which || isShortcut(event) || typing || isBeingAssigned()) return;
    const forKeyboard = performance.now() - focusMovedAt < KEYBOARD_MS && (key === 'Enter' || key === 'Space');
    focusMovedAt = -Infinity;
    if (forKeyboard && targetAround(event.target)) return;
    event.preventDefault();
    if (!event.repeat) close(key, which, event.timeStamp);
  });
  listenFirst('keyup', (event) => {
    if (release(keyName(event))) event.preventDefault();
  });

  watchGamepads((button, down) => {
    const { stepButton, pickButton } = layer.settings();
    const which = button === pickButton || screenIsSwitch ? 'pick' : button === stepButton ? 'step' : undefined;
    if (!down) release(`button ${button}`);
    else if (which && !isBeingAssigned()) close(`button ${button}`, which, performance.now());
  }, layer.signal);

  layer.signal.addEventListener('abort', () => [...holds.keys()].forEach(release));
  if (!screenIsSwitch) return;

  const isSwitchPress = watchScreenSwitch(layer);
  listenFirst('pointerdown', (event) => {
    const scrolls = !isOnStage(event.target) && findScrolling() !== undefined;
    const isSwitch = isSwitchPress(event);
    tapOrScroll = isSwitch && scrolls ? event.pointerId : undefined;
    if (!isSwitch) return;
    // What is under the finger is not pressed. The page can still be scrolled.
    event.preventDefault();
    if (scrolls) return;
    // A whole hand slapping the screen is one press.
    const first = ![...holds.keys()].some((source) => source.startsWith('pointer'));
    if (first) close(`pointer ${event.pointerId}`, 'pick', event.timeStamp);
  });
  listenFirst('pointercancel', ({ pointerId }) => {
    // It was a scroll, so the scan must leave the page where it is put.
    if (pointerId === tapOrScroll) noteDevice('pointer');
    release(`pointer ${pointerId}`);
  });
  listenFirst('pointerup', ({ pointerId, timeStamp }) => {
    if (pointerId === tapOrScroll) close(`pointer ${pointerId}`, 'pick', timeStamp, 0);
    tapOrScroll = undefined;
    release(`pointer ${pointerId}`);
  });
}
