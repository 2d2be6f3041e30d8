import * as v from 'valibot';
import { HANDS, MEDIA } from './item';
import { GOAL_MEASURES, type ASSISTANCE } from './measures';
import { day } from './records/fields';
import { TIMINGS } from './tally';

/** The cues that a goal can permit. `any` takes in the app's hints as well as the therapist's. */
export const PERMITTED_CUES = ['verbal', 'visual', 'physical', 'any'] as const;

export const RATINGS = ['met', 'sufficient', 'some', 'none', 'not-addressed'] as const;

const whole = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(least));

/** The parts of a goal. */
export const GoalFields = {
  /** What scores the goal: an activity's id or, if the therapist does, `own:` and the goal's id. */
  activity: v.string(),
  /** A few words for a goal that the therapist scores, such as "Handwriting". */
  name: v.optional(v.string()),
  /** Null takes any level, and boards with changed dials too. */
  lowestLevel: v.nullable(whole(1)),
  medium: v.picklist(MEDIA),
  /** Only real-tile trials made with this hand count. A goal with no `hand` takes trials with any. */
  hand: v.optional(v.picklist(HANDS)),
  measure: v.picklist(GOAL_MEASURES),
  /** In the measure's own unit: percent, seconds, tiles, or a place in `ASSISTANCE`. An imported goal has none yet. */
  criterion: v.nullable(v.pipe(v.number(), v.finite(), v.minValue(0))),
  /** For her own count or time, where either way can be the better one. */
  better: v.optional(v.picklist(['higher', 'lower'])),
  /** For her own trials: one that was right after a cue counts towards the criterion too. */
  cuedCounts: v.optional(v.boolean()),
  /** Which times a response-time goal looks at. */
  timing: v.picklist(TIMINGS),
  cueLimit: v.nullable(v.object({ kind: v.picklist(PERMITTED_CUES), most: whole(0) })),
  fewestItems: whole(1),
  /** The criterion must be met in `needed` of `outOf` consecutive sessions. */
  needed: whole(1),
  outOf: whole(1),
  /** Sessions before this day are left out. */
  from: v.nullable(day),
  by: v.nullable(day),
  countsHome: v.boolean(),
  /** The therapist's own wording, in place of the sentence made from the parts. */
  wording: v.optional(v.string()),
  /** For the progress report. */
  rating: v.optional(v.picklist(RATINGS)),
  comment: v.optional(v.string()),
  /** When the rating or comment last changed, so that last quarter's are not taken for this quarter's. */
  ratedOn: v.optional(day),
};

export type GoalParts = v.InferOutput<v.ObjectSchema<typeof GoalFields, undefined>>;
export type Assistance = (typeof ASSISTANCE)[number];
export type Rating = (typeof RATINGS)[number];
