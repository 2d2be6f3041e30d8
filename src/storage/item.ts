import * as v from 'valibot';

export const INPUT_METHODS = ['touch', 'keyboard', 'one-switch', 'two-switch', 'dwell'] as const;

/** What an item or a step of Chicken Foot has in place of an activity's id. */
export const GAME = 'chicken-foot';

/** What a step has in place of an activity's id when the path chooses its tasks. Its items name their own activities. */
export const PATH = 'path';

/** What a step has in place of an activity's id when the therapist tallies her own goals in it. */
export const OWN = 'own';

/** What a goal that the therapist scores has for an activity, and so do its items. No activity can then score it. */
export const ownActivity = (goalId: string): string => `${OWN}:${goalId}`;

export const isOwn = ({ activity }: { activity: string }): boolean =>
  activity === OWN || activity.startsWith(`${OWN}:`);

/** `observed` is work on a goal that the therapist scores. */
export const MEDIA = ['screen', 'tiles', 'observed'] as const;

export const HANDS = ['left', 'right', 'both'] as const;

export const ERROR_KINDS = [
  'one-half-right',
  'one-pip-off',
  'off-by-one',
  'wrong-color',
  'wrong-way-round',
  'left-out',
  'picked-again',
  'pip-out-of-place',
  'mirrored',
  'out-of-order',
  'wrong-tile',
  'wrong-place',
  'wrong-turn',
  'old-rule',
  'false-start',
  'other',
] as const;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const amount = v.pipe(v.number(), v.finite());

/** A point on the board, from (0, 0) at the top left to (1, 1). */
const SpotSchema = v.object({ x: amount, y: amount });

const ResponseSchema = v.object({
  choice: v.string(),
  /** From when the item could be answered, with pauses and time in the background left out. */
  ms: count,
  right: v.boolean(),
  error: v.optional(v.picklist(ERROR_KINDS)),
  /** The numbers that were wanted and picked. For `wrong-color`, they stand for their colors. */
  confused: v.optional(v.object({ wanted: count, picked: count })),
  spot: v.optional(SpotSchema),
  /** A wrong pick on a find-all board: reported beside accuracy, and no miss of the item. */
  stray: v.optional(v.boolean()),
  /** Time ran out, so `ms` is the deadline's and not the person's. */
  late: v.optional(v.boolean()),
});

/** One thing to get right, as it was shown and answered. */
export const ItemSchema = v.object({
  id: v.string(),
  runId: v.string(),
  /** The board's place in its run, and the item's, from 0. */
  board: count,
  index: count,
  /** An activity's id, `chicken-foot` for a turn of the game, or `own:` and the id of a goal that the therapist scores. */
  activity: v.string(),
  /** Null when dials were changed or the board was eased to fit the screen. */
  level: v.nullable(count),
  dials: v.record(v.string(), v.union([v.string(), amount, v.boolean()])),
  fitted: v.optional(v.boolean()),
  /** When the item ended: ISO 8601 with the local offset. */
  time: v.pipe(v.string(), v.isoTimestamp()),
  durationMs: count,
  /** What was asked, in a short notation such as `has 5`; what was on the board; and what would have been right. */
  asked: v.string(),
  shown: v.array(v.string()),
  answers: v.array(v.string()),
  choices: count,
  responses: v.array(ResponseSchema),
  /** An `unfinished` item had responses or cues, but never ended. */
  result: v.picklist(['right', 'missed', 'skipped', 'measured', 'unfinished']),
  /** A measured item's main value, the name of that measure, and any others. A skipped trial has only the name. */
  value: v.optional(amount),
  measure: v.optional(v.string()),
  values: v.optional(v.record(v.string(), amount)),
  /** Where the target lay, on a find-all board. */
  spot: v.optional(SpotSchema),
  /** The find-all board was stopped with this target unfound. */
  incomplete: v.optional(v.boolean()),
  supports: v.array(v.string()),
  errorless: v.boolean(),
  cues: v.object({ app: count, verbal: count, visual: count, physical: count }),
  /** The therapist scored the item as cued without logging a cue. */
  markedCued: v.optional(v.boolean()),
  /** False once the therapist says "Don't count". */
  counted: v.boolean(),
  /** Nobody could have known the answer, as when a secret rule has just changed. */
  guess: v.optional(v.boolean()),
  /** It was skipped before its question was put. */
  unasked: v.optional(v.boolean()),
  /** The item was part of Finding a level, and so is in no figure. It has its level even if the board was eased. */
  finding: v.optional(v.boolean()),
  /** It was typed in as the starting point of a goal that the therapist scores. */
  baseline: v.optional(v.boolean()),
  /** It was typed in afterwards, so only the day of `time` means anything. */
  typed: v.optional(v.boolean()),
  /** It was typed in and then taken out again. No item is ever deleted, so it stays, with `counted` false. */
  withdrawn: v.optional(v.boolean()),
  input: v.picklist(INPUT_METHODS),
  medium: v.picklist(MEDIA),
  /** Whose item this is, when several people share the screen. */
  seat: v.optional(count),
});

export type Item = v.InferOutput<typeof ItemSchema>;
export type ItemResponse = v.InferOutput<typeof ResponseSchema>;
export type Spot = v.InferOutput<typeof SpotSchema>;
export type ErrorKind = (typeof ERROR_KINDS)[number];
export type InputMethod = (typeof INPUT_METHODS)[number];
export type Hand = (typeof HANDS)[number];
export type Outcome = 'independent' | 'cued' | 'missed' | 'measured' | 'not counted';

export function withdrawn<Typed extends Item>(item: Typed): Typed {
  return { ...item, counted: false, withdrawn: true };
}

export function isRightAtFirstTry(item: Pick<Item, 'result' | 'responses'>): boolean {
  return item.result === 'right' && item.responses.every((response) => response.right || response.stray);
}

/** Help that the therapist vouched for, and whose kind nobody gave. */
export function hasUnnamedHelp({ markedCued, cues }: Pick<Item, 'markedCued' | 'cues'>): boolean {
  return markedCued === true && Object.values(cues).every((given) => given === 0);
}

/** The hand that a real-tile trial was made with. Counting and the game have a `hand` dial too, which is a number. */
export function handOf({ dials }: Pick<Item, 'dials'>): Hand | undefined {
  return HANDS.find((hand) => hand === dials.hand);
}

/** A trial with real tiles that has a count. */
export function isTileTrial({ medium, result }: Pick<Item, 'medium' | 'result'>): boolean {
  return medium === 'tiles' && result === 'measured';
}

/** How long the person took to respond first, if they did. */
export function responseMsOf({ responses: [first] }: Pick<Item, 'responses'>): number | undefined {
  return first?.late ? undefined : first?.ms;
}

/** What an item's outcome is worked out from. */
type Judged = Pick<
  Item,
  'counted' | 'finding' | 'guess' | 'unasked' | 'result' | 'measure' | 'responses' | 'cues' | 'errorless' | 'markedCued'
>;

/** Whether the app gave more help than the one cue that a miss brings by itself. */
export function wasLed({ errorless, cues, responses }: Judged): boolean {
  return errorless || cues.app > responses.filter(({ right }) => !right).length;
}

/** A guess that had help is scored, or hints could find every secret rule for free. */
function isUnaidedGuess(item: Judged): boolean {
  const { verbal, visual, physical } = item.cues;
  return item.guess === true && !wasLed(item) && !item.markedCued && verbal + visual + physical === 0;
}

/** Why an item is in no figure, if it is in none. A trial has no wrong answer, so skipping one is no miss. */
export function whyUncounted(item: Judged): 'finding' | 'excluded' | 'unfinished' | 'guess' | 'skipped' | undefined {
  if (item.finding) return 'finding';
  if (!item.counted) return 'excluded';
  if (item.result === 'unfinished') return 'unfinished';
  if (isUnaidedGuess(item)) return 'guess';
  return item.result === 'skipped' && (item.measure !== undefined || item.unasked) ? 'skipped' : undefined;
}

/** The outcome is worked out, never stored, so that a corrected record changes every total. */
export function outcomeOf(item: Judged): Outcome {
  if (whyUncounted(item)) return 'not counted';
  if (item.result === 'measured') return 'measured';
  if (item.result !== 'right') return 'missed';
  const helped = item.errorless || item.markedCued || Object.values(item.cues).some((given) => given > 0);
  return isRightAtFirstTry(item) && !helped ? 'independent' : 'cued';
}

/** Whether an item is, or but for Finding a level would be, in the figures. */
export function isAnswer(item: Judged): boolean {
  return !whyUncounted({ ...item, finding: undefined });
}

/** Whether an item is among those that accuracy is out of. */
export function isScored(item: Item): boolean {
  return !whyUncounted(item) && item.result !== 'measured';
}
