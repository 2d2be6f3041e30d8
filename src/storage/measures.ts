/** Levels of assistance, from least to most. */
export const ASSISTANCE = ['independent', 'supervision', 'minimal', 'moderate', 'maximal', 'total'] as const;

/** What a therapist can ask of a measure in a goal. */
export interface Criterion {
  better: 'higher' | 'lower';
  min: number;
  max: number;
  whole?: boolean;
  /** The number that the form starts at. */
  start: number;
}

export interface Measure {
  /** How the values that items carry become one figure. A measure with no `summary` is worked out from outcomes. */
  summary?: 'greatest' | 'mean' | 'sum';
  /** A measure that stands beside a ladder's accuracy is worked out for each level, or once over a session's levels. */
  scope?: 'level' | 'session';
  /** Scanning and dwell take time of their own, so each way of answering has its own figure. */
  timed?: true;
  /** Decimal places shown. */
  digits: number;
  /** The top of a chart, for a measure that has one by nature. */
  top?: number;
  /** A measure with no `criterion` is reported, but cannot be a goal. */
  criterion?: Criterion;
}

const higher = (min: number, max: number, start: number): Criterion => ({ better: 'higher', min, max, start });
const lower = (min: number, max: number, start: number): Criterion => ({ better: 'lower', min, max, start });
/** The longest sequence that is ever shown. */
export const LONGEST_SPAN = 9;

const whole = (criterion: Criterion): Criterion => ({ ...criterion, whole: true });

const MOST_ASSISTANCE = ASSISTANCE.length - 1;

/** Every measure, in the order that a note gives them. The words for each are under `clinic.measures`. */
const TABLE = {
  accuracy: { digits: 0, top: 100, criterion: higher(1, 100, 80) },
  'response-time': { timed: true, digits: 1, criterion: lower(0.1, 600, 5) },
  'omissions-left': { digits: 0, criterion: whole(lower(0, 100, 1)) },
  'omissions-right': { digits: 0, criterion: whole(lower(0, 100, 1)) },
  'most-hidden': { scope: 'session', digits: 0, top: 100, criterion: whole(higher(1, 70, 50)) },
  'longest-wait': { scope: 'session', digits: 1, criterion: higher(0, 30, 5) },
  span: { scope: 'session', digits: 0, criterion: whole(higher(1, LONGEST_SPAN, 4)) },
  'backward-span': { scope: 'session', digits: 0, criterion: whole(higher(1, LONGEST_SPAN, 3)) },
  'right-a-minute': { scope: 'level', timed: true, digits: 1, criterion: higher(0.1, 100, 8) },
  'old-rule-errors': { scope: 'level', digits: 0, criterion: whole(lower(0, 100, 2)) },
  'false-starts': { scope: 'level', digits: 0, criterion: whole(lower(0, 100, 1)) },
  'extra-moves': { scope: 'level', digits: 1, criterion: lower(0, 100, 1) },
  height: { summary: 'greatest', digits: 1, criterion: higher(1, 100, 6) },
  toppled: { summary: 'greatest', digits: 0, criterion: whole(higher(1, 100, 8)) },
  count: { summary: 'greatest', digits: 0, criterion: whole(higher(1, 1000, 8)) },
  'angle-error': { summary: 'mean', digits: 1, criterion: lower(0, 180, 10) },
  'placement-error': { summary: 'mean', digits: 1, criterion: lower(0, 100, 10) },
  hops: { summary: 'sum', digits: 0 },
  corrections: { summary: 'sum', digits: 0 },
  drops: { summary: 'sum', digits: 0, criterion: whole(lower(0, 100, 1)) },
  misfits: { summary: 'sum', digits: 0 },
  'own-count': { summary: 'sum', digits: 0, criterion: whole(higher(0, 10_000, 10)) },
  'own-time': { summary: 'mean', digits: 1, criterion: higher(0.1, 36_000, 60) },
  'own-assistance': {
    summary: 'greatest',
    digits: 0,
    top: MOST_ASSISTANCE,
    criterion: whole(lower(0, MOST_ASSISTANCE, 1)),
  },
  'cues-per-turn': { digits: 2, criterion: lower(0, 20, 0.5) },
  assistance: { digits: 0, top: MOST_ASSISTANCE, criterion: whole(lower(0, MOST_ASSISTANCE, 1)) },
} as const satisfies Record<string, Measure>;

export type MeasureName = keyof typeof TABLE;

type NameWith<Part extends keyof Measure> = {
  [Name in MeasureName]: Part extends keyof (typeof TABLE)[Name] ? Name : never;
}[MeasureName];

/** A measure whose values items carry. */
export type ValueName = NameWith<'summary'>;
/** A measure that stands beside a ladder's accuracy. */
export type SkillMeasure = NameWith<'scope'>;
/** A measure that a goal can be set on. */
export type GoalMeasure = NameWith<'criterion'>;

export const MEASURES: { readonly [Name in MeasureName]: Measure & (typeof TABLE)[Name] } = TABLE;

export const MEASURE_NAMES = Object.keys(MEASURES) as MeasureName[];
export const VALUE_NAMES = MEASURE_NAMES.filter((name): name is ValueName => 'summary' in MEASURES[name]);

export const isAssistance = (name: MeasureName): boolean => name === 'assistance' || name === 'own-assistance';

export const isSkillMeasure = (name: MeasureName): name is SkillMeasure => 'scope' in MEASURES[name];
export const SKILL_MEASURES = MEASURE_NAMES.filter(isSkillMeasure);

/** The values that a right-or-wrong item can carry, from which its ladder's measures are worked out. */
export const CARRIED_NAMES = ['most-hidden', 'longest-wait', 'span', 'extra-moves'] as const;
export type CarriedName = (typeof CARRIED_NAMES)[number];

export const isGoalMeasure = (name: MeasureName): name is GoalMeasure => 'criterion' in MEASURES[name];
export const GOAL_MEASURES = MEASURE_NAMES.filter(isGoalMeasure);

/** How the therapist can score a goal of her own: by trials, a count, a time in seconds, or a place in `ASSISTANCE`. */
export const OWN_MEASURES = ['accuracy', 'own-count', 'own-time', 'own-assistance'] as const;
export type OwnMeasure = (typeof OWN_MEASURES)[number];

/** A measure whose values the therapist records herself. */
export type OwnValue = Exclude<OwnMeasure, 'accuracy'>;
export const isOwnValue = (name: MeasureName): name is OwnValue => name.startsWith('own-');

/** More can be the better count or time, and so can less. */
export const goesEitherWay = (name: MeasureName): name is 'own-count' | 'own-time' =>
  name === 'own-count' || name === 'own-time';
