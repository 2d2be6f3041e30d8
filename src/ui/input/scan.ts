import type { Settings } from '../../settings/schema';
import { isSpeaking } from '../sound/speech';
import { announce } from './announce';
import { inReadingOrder } from './geometry';
import { isHandOnPage, type Layer } from './layer';
import { showNote } from './note';
import { pathTo, planScan, stepFrom, stopAt, stopsInLoop, targetsOf, type Path, type Stop } from './scanPlan';
import { isScanStill, watchScanStill } from './scanStill';
import { bringIntoView } from './scrolling';
import { noteMovedOn, notePress, SETTLE_MS, takePress } from './secondPress';
import { groupLabel, speakFrame } from './speakLabels';
import { watchSwitches } from './switches';
import { activate, behaviorOf, isOnBoard, isSelected, isUnscanned, liveTargets, scope, watchTargets } from './targets';

const LOOPS_BEFORE_REST = 3;
const SPEECH_CHECK_MS = 100;

interface Scene {
  readonly board: HTMLElement[];
  readonly controls: HTMLElement[];
  readonly prompt?: string;
  /** Changes when a new question is asked of the same buttons. */
  readonly question: string;
  /** There is nothing to choose, and a moving highlight would draw the eye from what is to be remembered. */
  readonly still: boolean;
}

function readScene(): Scene {
  const targets = liveTargets().filter((target) => !isUnscanned(target));
  const board = targets.filter(isOnBoard);
  const prompt = scope().querySelector('[data-prompt]')?.textContent;
  const question = board.length > 0 ? `${prompt} ${board.map(isSelected).join()}` : '';
  const still = board.length === 0 && isScanStill();
  return { board, controls: targets.filter((target) => !isOnBoard(target)), prompt, question, still };
}

/** Tiles come before places, until one is picked up. */
function planOf({ board, controls }: Scene): Stop<HTMLElement>[] {
  const ordered = inReadingOrder(board, (target) => target.getBoundingClientRect());
  const places = ordered.filter((target) => behaviorOf(target)?.dropZone);
  const tiles = ordered.filter((target) => !places.includes(target));
  return tiles.some(isSelected) ? planScan(places, tiles, controls) : planScan(tiles, places, controls);
}

const same = (a: readonly Element[], b: readonly Element[]): boolean =>
  a.length === b.length && a.every((element, index) => element === b[index]);

/** A target whose question has a time of its own keeps the highlight that much longer, by `data-scan-stays`. */
const extraSeconds = (lit: readonly HTMLElement[]): number =>
  (lit.length === 1 && Number(lit[0]?.dataset.scanStays)) || 0;

/** How long the highlight takes to go once round what is on screen now. The time is 0 when nothing scans. */
export function scanLoopMs({ input, scanTime, lookTime }: Pick<Settings, 'input' | 'scanTime' | 'lookTime'>): number {
  if (input !== 'one-switch' && input !== 'two-switch') return 0;
  return (stopsInLoop(planOf(readScene())) * scanTime + (input === 'one-switch' ? lookTime : 0)) * 1000;
}

/** The highlight: a timer moves it for one switch, and the first switch does for two. */
export function startScan(layer: Layer, method: 'one-switch' | 'two-switch'): void {
  const timed = method === 'one-switch';
  let scene: Scene = { board: [], controls: [], question: '', still: false };
  let plan: Stop<HTMLElement>[] = [];
  /** Undefined during looking time, at rest and while the scan is kept still. */
  let path: Path | undefined;
  let lit: HTMLElement[] = [];
  let loops = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let note: HTMLElement | undefined;

  /** The time counts from the end of any speech, also speech that starts meanwhile. */
  function afterQuiet(seconds: number, then: () => void, quietSince = performance.now()): void {
    const speaking = isSpeaking();
    const left = speaking ? SPEECH_CHECK_MS : quietSince + seconds * 1000 - performance.now();
    if (left < 1) return then();
    clearTimeout(timer);
    timer = setTimeout(
      () => afterQuiet(seconds, then, speaking ? undefined : quietSince),
      Math.min(left, SPEECH_CHECK_MS),
    );
  }

  function light(next: Path | undefined, seconds = layer.settings().scanTime): void {
    clearTimeout(timer);
    note?.remove();
    const before = lit;
    path = next;
    lit = next ? targetsOf(stopAt(plan, next)) : [];
    for (const target of before) target.removeAttribute('aria-current');
    for (const target of lit) target.setAttribute('aria-current', 'true');
    if (lit.length === 0) return;
    if (!same(before, lit)) {
      if (!isHandOnPage()) bringIntoView(lit[0]);
      speakFrame(layer, lit);
      if (!timed) announce(groupLabel(lit));
    }
    if (timed) afterQuiet(seconds + extraSeconds(lit), step);
  }

  /** A highlight that jumps cannot be picked at once, so even the fastest scan stays long enough there. */
  function jumpTo(next: Path): void {
    notePress(document.body, 'scan');
    light(next, Math.max(layer.settings().scanTime, (2 * SETTLE_MS) / 1000));
  }

  function rest(): void {
    light(undefined);
    note = showNote(layer.note('scanResting'));
  }

  function step(): void {
    noteMovedOn('scan');
    const next = path ? stepFrom(plan, path) : [0];
    if (path?.length === 1 && next[0] === 0) loops += 1;
    if (timed && loops >= LOOPS_BEFORE_REST) rest();
    else light(next);
  }

  function pick(time: number): void {
    const stop = path && stopAt(plan, path);
    if (!takePress(stop && !Array.isArray(stop) ? stop : document.body, 'scan', time)) return;
    loops = 0;
    if (!path || !stop) return jumpTo([0]);
    if (Array.isArray(stop)) return jumpTo([...path, 0]);
    // The highlight stays, so that a nudge can be repeated. A new question starts it afresh.
    light(path);
    activate(stop, method);
  }

  function follow(): void {
    const before = scene;
    scene = readScene();
    const sameBoard =
      same(before.board, scene.board) && before.question === scene.question && before.still === scene.still;
    if (sameBoard && same(before.controls, scene.controls)) return;
    plan = planOf(scene);
    // A key that is pressed again and again keeps the highlight, even as its first press brings other buttons.
    const onKey = lit.length === 1 && behaviorOf(lit[0] as HTMLElement)?.keypad && before.prompt === scene.prompt;
    const kept = (sameBoard || onKey) && lit[0] && pathTo(plan, lit[0]);
    if (kept) return light(lit.length === 1 ? kept : kept.slice(0, path?.length));
    if (scene.still) return light(undefined);
    const { lookTime } = layer.settings();
    const looking = timed && lookTime > 0 && scene.board.some((target) => !before.board.includes(target));
    loops = 0;
    if (!looking) return jumpTo([0]);
    light(undefined);
    afterQuiet(lookTime, () => light([0]));
  }

  watchSwitches(layer, timed, (which, time) => (timed || which === 'pick' ? pick(time) : step()));
  watchTargets(follow, layer.signal);
  watchScanStill(follow, layer.signal);
  layer.signal.addEventListener('abort', () => light(undefined));
  follow();
}
