import * as v from 'valibot';
import { findActivity } from '../../activities/catalog';
import type { Activity } from '../../activities/contract';
import { nearestGrade } from '../../activities/run/grade';
import { THERAPIST_CUES, type Grade } from '../../activities/run/run';
import { HENS } from '../../game/match/hens';
import type { Standing } from '../../path/standing';
import { SettingsChangesSchema } from '../../settings/schema';
import { ItemSchema } from '../../storage/item';
import { count } from '../../storage/records/fields';
import { SavedGameSchema } from '../../storage/records/game';
import { KeepsakesSchema } from '../../storage/records/keepsakes';
import { SessionItemSchema, SessionSchema, SessionStepSchema } from '../../storage/records/session';

// What the two screens of a remote session tell each other. Any message may come late, twice or never.

/** The client's screen gives this as it knocks, and is let in only by a page that has the same. */
export const SCREEN_VERSION = 1;
export const HelloSchema = v.object({ version: v.literal(SCREEN_VERSION) });

export const MOST_ITEMS = 5000;
export const amount = v.pipe(v.number(), v.finite());
const shortText = v.pipe(v.string(), v.maxLength(200));
const levels = v.record(v.string(), count);
const GradeSchema: v.GenericSchema<Grade> = v.object({ level: count, changes: v.optional(ItemSchema.entries.dials) });

/** All that the client's screen is given. A `stay` is one screen's time in a session, and starts the ids of its runs. */
const StartSchema = v.object({
  kind: v.literal('start'),
  stay: v.string(),
  seed: amount,
  record: v.pick(SessionSchema, ['id', 'startedAt', 'steps']),
  items: v.array(SessionItemSchema),
  games: v.array(SavedGameSchema),
  settings: SettingsChangesSchema,
  levels,
  hen: v.optional(v.picklist(HENS)),
  standing: v.optional(v.custom<Standing>((standing) => typeof standing === 'object')),
  keepsakes: KeepsakesSchema,
});
export type Start = v.InferOutput<typeof StartSchema>;

/** What was in hand at one moment. `cued` and `meant` are the items that a cue and "Don't count" meant. */
const MarkSchema = v.object({
  opened: count,
  inHand: v.optional(shortText),
  cued: v.optional(shortText),
  meant: v.optional(shortText),
});
export type Mark = v.InferOutput<typeof MarkSchema>;

/** A place in one thing on the client's screen, from (0, 0) at its top left to (1, 1). */
const SpotSchema = v.object({ thing: count, x: amount, y: amount });
export type Spot = v.InferOutput<typeof SpotSchema>;

const CommandSchema = v.variant('kind', [
  v.object({ kind: v.literal('open'), at: count }),
  v.object({ kind: v.picklist(['close', 'skip', 'easier', 'harder']) }),
  v.object({ kind: v.literal('grade'), grade: GradeSchema }),
  v.object({ kind: v.literal('cue'), cue: v.picklist(THERAPIST_CUES) }),
  v.object({ kind: v.literal('count'), counted: v.boolean() }),
  v.object({ kind: v.literal('point'), spot: SpotSchema }),
]);
export type Command = v.InferOutput<typeof CommandSchema>;

/** A command, with when it was given and what the therapist saw then. */
export const OrderSchema = v.object({ number: count, time: amount, seen: MarkSchema, command: CommandSchema });
export type Order = v.InferOutput<typeof OrderSchema>;

/** All that the therapist's screen has to say, so the latest of these makes up for any that were lost. */
const DirectionSchema = v.object({
  kind: v.literal('direction'),
  stay: v.string(),
  /** Those that no report has yet confirmed. */
  orders: v.array(OrderSchema),
  /** The last report that is in her records. */
  filed: count,
  ended: v.boolean(),
  steps: v.optional(v.array(SessionStepSchema)),
  /** This part is true only at the moment, so it is sent in signals and never in the log. */
  live: v.optional(v.object({ now: amount, held: v.boolean(), aside: v.boolean(), frame: count })),
});
export type Direction = v.InferOutput<typeof DirectionSchema>;

export const ToClientSchema = v.variant('kind', [StartSchema, DirectionSchema]);

/** All that has changed since the last report that was filed. Its items are checked one by one, in `readReport`. */
export const ReportSchema = v.object({
  kind: v.literal('report'),
  stay: v.string(),
  number: count,
  /** The last order that it takes in, and how many orders have come too late in all. */
  obeyed: count,
  late: count,
  steps: v.array(v.pick(SessionStepSchema, ['status', 'activeMs', 'reached'])),
  items: v.pipe(v.array(v.unknown()), v.maxLength(MOST_ITEMS)),
  games: v.pipe(v.array(SavedGameSchema), v.maxLength(100)),
  levels,
  last: v.boolean(),
});
export type Report = v.InferOutput<typeof ReportSchema>;

const pixels = v.pipe(amount, v.minValue(0), v.maxValue(20_000));
const LimitsSchema = v.object({
  width: pixels,
  height: pixels,
  minSide: v.pipe(pixels, v.minValue(10)),
  maxTiles: count,
  colors: v.boolean(),
  side: SettingsChangesSchema.entries.side,
});

/** The therapist's form is drawn from the grade, so that is made one which the activity has. */
const TaskSchema = v.pipe(
  v.object({
    activity: v.pipe(
      shortText,
      v.check((id) => findActivity(id) !== undefined),
    ),
    grade: GradeSchema,
    limits: v.optional(LimitsSchema),
    changed: v.boolean(),
    finding: v.boolean(),
    going: v.boolean(),
    ready: v.boolean(),
  }),
  v.transform(({ grade: { level, changes }, ...task }) => ({
    ...task,
    grade: nearestGrade(findActivity(task.activity) as Activity, level, changes),
  })),
);

const StripSchema = v.object({
  seat: v.optional(count),
  cues: v.object({ verbal: count, visual: count, physical: count }),
  leftOut: v.boolean(),
  withItem: v.array(count),
  isGame: v.boolean(),
  hasSkip: v.boolean(),
  task: v.optional(TaskSchema),
});

/** What goes with each picture of the client's screen. `step` is missing on the schedule. */
export const SightSchema = v.object({
  mark: MarkSchema,
  step: v.optional(v.object({ at: count, strip: StripSchema, answers: v.array(shortText) })),
  hidden: v.boolean(),
});
export type Sight = v.InferOutput<typeof SightSchema>;
