import { hasUnnamedHelp, isRightAtFirstTry, outcomeOf, type InputMethod, type Item, type Outcome } from './item';

/** Response times are pooled only within one of these. Touch, mouse and keyboard are all `direct`. */
export const TIMINGS = ['direct', 'one-switch', 'two-switch', 'dwell'] as const;
export const CUE_KINDS = ['verbal', 'visual', 'physical', 'app'] as const;

export type Timing = (typeof TIMINGS)[number];
export type CueKind = (typeof CUE_KINDS)[number];
export type Side = 'left' | 'middle' | 'right';

/** Like items of one session, added up, so that charts and goals need not read the items. Always worked out anew. */
export interface Tally {
  activity: string;
  level: number | null;
  medium: Item['medium'];
  timing: Timing;
  /** Where the targets lay, on find-all boards. */
  side: Side | null;
  outcomes: Record<Outcome, number>;
  cues: Record<CueKind, number>;
  /** Items scored as cued with no cue logged. Left out when there are none. */
  unnamedHelp?: number;
  /** Cued items that were right at the first try, by the one kind of cue they had; `any` has them all. */
  afterCue: Record<CueKind | 'any', number>;
  /** Wrong picks on find-all boards. Picking a target again is not one. */
  wrongPicks: number;
  durationMs: number;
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

export function timingOf(input: InputMethod): Timing {
  return input === 'touch' || input === 'keyboard' ? 'direct' : input;
}

function emptyTally({ activity, level, medium, input, spot }: Item): Tally {
  return {
    activity,
    level,
    medium,
    timing: timingOf(input),
    side: spot ? sideOf(spot.x) : null,
    outcomes: { independent: 0, cued: 0, missed: 0, measured: 0, 'not counted': 0 },
    cues: { verbal: 0, visual: 0, physical: 0, app: 0 },
    afterCue: { verbal: 0, visual: 0, physical: 0, app: 0, any: 0 },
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
  if (outcome === 'not counted') return;

  for (const kind of CUE_KINDS) tally.cues[kind] += item.cues[kind];
  if (hasUnnamedHelp(item)) tally.unnamedHelp = (tally.unnamedHelp ?? 0) + 1;
  tally.durationMs += item.durationMs;
  tally.wrongPicks += item.responses.filter(({ stray, error }) => stray && error !== 'picked-again').length;
  if (outcome === 'measured') return addValues(tally, item);

  const [first] = item.responses;
  if (first) tally.responseMs.push(first.ms);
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
    const key = `${item.activity} ${item.level} ${item.medium} ${timingOf(item.input)} ${item.spot && sideOf(item.spot.x)}`;
    const tally = tallies.get(key) ?? emptyTally(item);
    tallies.set(key, tally);
    add(tally, item);
  }
  return [...tallies.values()];
}
