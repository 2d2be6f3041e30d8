import {
  GAME,
  handOf,
  hasUnnamedHelp,
  isOwn,
  isRightAtFirstTry,
  isTileTrial,
  outcomeOf,
  responseMsOf,
  wasLed,
  whyUncounted,
  type ErrorKind,
  type Hand,
  type InputMethod,
  type Item,
  type Outcome,
} from './item';
import { CARRIED_NAMES, MEASURES, type CarriedName, type MeasureName } from './measures';

/** Response times are pooled only within one of these. Touch, mouse and keyboard are all `direct`. */
export const TIMINGS = ['direct', 'one-switch', 'two-switch', 'dwell'] as const;
export const CUE_KINDS = ['verbal', 'visual', 'physical', 'app'] as const;

export type Timing = (typeof TIMINGS)[number];
export type CueKind = (typeof CUE_KINDS)[number];
export type Side = 'left' | 'middle' | 'right';

/** The activity, level or dials, medium and hand that an item was done with. */
export interface Condition extends Pick<Item, 'activity' | 'level' | 'medium'> {
  /** Only where there is no level to stand for them, which keeps tallies small. */
  dials?: Item['dials'];
  fitted?: boolean;
  hand?: Hand;
  /** What the therapist's own goal was called when this was recorded. */
  label?: string;
}

/**
 * Like items of one session, added up, so that charts and goals need not read the items.
 * Every session stores its tallies, so a part that is rarely needed is left out while it is zero.
 */
export interface Tally extends Condition {
  timing: Timing;
  /** Where the targets lay, on find-all boards. */
  side: Side | null;
  /** What each of these items carried, such as the share hidden. Items that carried other values have other tallies. */
  carried?: Partial<Record<CarriedName, number>>;
  /** These items were for finding a level. They are all `not counted`, and are filed under no level. */
  finding?: true;
  /** These items were typed in as the baseline of the therapist's own goal. */
  baseline?: true;
  outcomes: Record<Outcome, number>;
  /** Skipped trials and unasked items, which are among the `not counted`. */
  skipped?: number;
  /** Guesses at a secret rule, which are among the `not counted`. */
  guesses?: number;
  /** Unfinished items, which are among the `not counted`, and their cues. */
  unfinished?: { items: number; cues: Record<CueKind, number> };
  /** The cues on items that ended, skipped trials included. */
  cues: Record<CueKind, number>;
  /** Items scored as cued with no cue logged. */
  unnamedHelp?: number;
  /** Cued items that were right at the first try, by the one kind of cue they had; `any` has them all. */
  afterCue: Record<CueKind | 'any', number>;
  /** Wrong picks on find-all boards. Picking a target again is not one. */
  wrongPicks: number;
  /** The errors on scored items. Older tallies lack this, so it is read only for ladders, which are newer. */
  errors?: Partial<Record<ErrorKind, number>>;
  durationMs: number;
  /** Trials with real tiles whose clock was never started. */
  untimed?: number;
  responseMs: number[];
  /** Every value of the measured items, by the measure's name. */
  values: Record<string, number[]>;
}

/** A tile in the middle column of a grid lies on neither side. */
const MIDLINE = 0.005;

export function sideOf(across: number): Side {
  if (Math.abs(across - 0.5) < MIDLINE) return 'middle';
  return across < 0.5 ? 'left' : 'right';
}

/** The day that a session's figures are filed under: the day on the wall where the session started. */
export function dayOf({ startedAt }: { startedAt: string }): string {
  return startedAt.slice(0, 10);
}

export function timingOf(input: InputMethod): Timing {
  return input === 'touch' || input === 'keyboard' ? 'direct' : input;
}

/** The ways of answering that a measure has a figure for. One that is not timed has a single figure. */
export function timingsOf(measure: MeasureName): readonly Timing[] {
  return MEASURES[measure].timed ? TIMINGS : ['direct'];
}

export function conditionOf(item: Item): Condition {
  const { activity, level, medium, fitted } = item;
  if (isOwn(item)) return { activity, level, medium, label: item.asked };
  const hand = handOf(item);
  const { hand: _hand, ...handless } = item.dials;
  const setting = { dials: hand ? handless : item.dials, ...(fitted && { fitted }) };
  return { activity, level, medium, ...(level === null && activity !== GAME && setting), ...(hand && { hand }) };
}

const noCues = (): Tally['cues'] => ({ verbal: 0, visual: 0, physical: 0, app: 0 });

/** One for each wrong response, and one for a target that was left on its board. */
function errorKinds(item: Item): ErrorKind[] {
  const wrong = item.responses.filter((response) => !response.right).map((response) => response.error ?? 'other');
  const leftOut = item.spot && item.result === 'missed' && !wrong.includes('left-out');
  return leftOut ? [...wrong, 'left-out'] : wrong;
}

/** What the items of one tally have in common. */
type Likeness = Condition & Pick<Tally, 'timing' | 'side' | 'carried' | 'finding' | 'baseline'>;

function likenessOf(item: Item): Likeness {
  const { activity, medium, values = {} } = item;
  const timing = timingOf(item.input);
  if (item.finding) return { activity, level: null, medium, timing, side: null, finding: true };
  // A line that the app's hints or errorless mode led along says nothing of how many moves the person needs.
  const carried = CARRIED_NAMES.filter((name) => name in values && !(name === 'extra-moves' && wasLed(item))).map(
    (name) => [name, values[name]],
  );
  return {
    ...conditionOf(item),
    timing,
    side: item.spot ? sideOf(item.spot.x) : null,
    ...(item.baseline && { baseline: true }),
    ...(carried.length > 0 && { carried: Object.fromEntries(carried) }),
  };
}

function emptyTally(likeness: Likeness): Tally {
  return {
    ...likeness,
    outcomes: { independent: 0, cued: 0, missed: 0, measured: 0, 'not counted': 0 },
    cues: noCues(),
    afterCue: { ...noCues(), any: 0 },
    wrongPicks: 0,
    durationMs: 0,
    responseMs: [],
    values: {},
  };
}

function addValues(tally: Tally, { measure, value, values }: Item): void {
  const main = measure !== undefined && value !== undefined ? { [measure]: value } : {};
  for (const [name, amount] of Object.entries({ ...values, ...main })) {
    if (!(name in Object.prototype)) (tally.values[name] ??= []).push(amount);
  }
}

function add(tally: Tally, item: Item): void {
  const outcome = outcomeOf(item);
  tally.outcomes[outcome]++;
  const uncounted = whyUncounted(item);
  if (uncounted === 'guess') tally.guesses = (tally.guesses ?? 0) + 1;
  if (uncounted === 'excluded' || uncounted === 'guess' || tally.finding) return;
  if (uncounted === 'skipped') tally.skipped = (tally.skipped ?? 0) + 1;
  const unfinished = uncounted === 'unfinished' ? (tally.unfinished ??= { items: 0, cues: noCues() }) : undefined;
  if (unfinished) unfinished.items++;
  for (const kind of CUE_KINDS) (unfinished ?? tally).cues[kind] += item.cues[kind];
  if (uncounted) return;

  if (hasUnnamedHelp(item)) tally.unnamedHelp = (tally.unnamedHelp ?? 0) + 1;
  tally.durationMs += item.durationMs;
  if (isTileTrial(item) && item.durationMs === 0) tally.untimed = (tally.untimed ?? 0) + 1;
  tally.wrongPicks += item.responses.filter(({ stray, error }) => stray && error !== 'picked-again').length;
  if (outcome === 'measured') return addValues(tally, item);

  for (const kind of errorKinds(item)) tally.errors = { ...tally.errors, [kind]: (tally.errors?.[kind] ?? 0) + 1 };
  const ms = responseMsOf(item);
  if (ms !== undefined) tally.responseMs.push(ms);
  if (outcome === 'cued' && isRightAtFirstTry(item) && !item.errorless) {
    const [kind, another] = CUE_KINDS.filter((given) => item.cues[given] > 0);
    if (kind && !another) tally.afterCue[kind]++;
    if (kind) tally.afterCue.any++;
  }
}

/** Adds up one client's items of one session. */
export function tallyItems(items: readonly Item[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const item of items) {
    if (item.withdrawn) continue;
    const likeness = likenessOf(item);
    const key = JSON.stringify(likeness);
    const tally = tallies.get(key) ?? emptyTally(likeness);
    tallies.set(key, tally);
    add(tally, item);
  }
  return [...tallies.values()];
}
