import * as v from 'valibot';
import { COLOR_NAMES, DEFAULT_PALETTE } from '../tiles/colors';

/** The settings that take one of a few words. The first is the default. */
export const CHOICES = {
  size: ['standard', 'large', 'huge'],
  face: ['pips', 'numerals', 'both', 'shapes'],
  theme: ['warm', 'contrast'],
  look: ['playful', 'plain'],
  motion: ['system', 'full', 'none'],
  input: ['touch', 'one-switch', 'two-switch', 'dwell'],
  speech: ['on', 'off'],
  effects: ['on', 'off'],
  side: ['center', 'left', 'right'],
  pace: ['relaxed', 'brisk', 'instant'],
  /** One bright color for every pip, on dark tiles. Color tasks are then left out. */
  brightPips: ['off', 'yellow', 'red', 'green', 'orange', 'pink', 'lightBlue'],
  celebrate: ['on', 'off'],
  markPlayable: ['on', 'off'],
  errorless: ['off', 'on'],
  advance: ['auto', 'tap'],
  /** Where an activity starts until someone has a level of their own in it. */
  firstLevel: ['easiest', 'school', 'adult'],
  clock: ['off', 'on'],
  actOn: ['release', 'press'],
  /** Speaks each target that the scan, the keyboard or a dwelling pointer comes to. */
  spokenLabels: ['off', 'on'],
  highlight: ['lightBlue', 'yellow', 'red', 'green', 'orange', 'pink'],
} as const;

/** The settings that take a number. Times are in seconds. */
export const RANGES = {
  /** How long before a cue comes unasked; 0 is never. */
  cueDelay: { min: 0, max: 60, step: 1, usual: 0 },
  maxTiles: { min: 1, max: 55, step: 1, usual: 55 },
  scanTime: { min: 0.3, max: 10, step: 0.1, usual: 1.5 },
  dwellTime: { min: 0.3, max: 5, step: 0.1, usual: 1 },
  /** Silent time to look at a new board before scanning starts. */
  lookTime: { min: 0, max: 30, step: 1, usual: 0 },
  holdTime: { min: 0, max: 2, step: 0.1, usual: 0 },
  repeatTime: { min: 0, max: 3, step: 0.1, usual: 0 },
  /** How far a freely moved tile lags behind the finger, which evens out a tremor. */
  smoothing: { min: 0, max: 0.5, step: 0.05, usual: 0 },
  stepButton: { min: 0, max: 31, step: 1, usual: 0 },
  pickButton: { min: 0, max: 31, step: 1, usual: 1 },
  speechVolume: { min: 0, max: 100, step: 5, usual: 100 },
  effectsVolume: { min: 0, max: 100, step: 5, usual: 70 },
  speechRate: { min: 0.5, max: 1.5, step: 0.1, usual: 1 },
} as const;

type Choices = { [Key in keyof typeof CHOICES]: (typeof CHOICES)[Key][number] };
type Ranges = Record<keyof typeof RANGES, number>;

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** A `KeyboardEvent.key`, with `Space` for the space bar. */
const KeyName = v.pipe(v.string(), v.regex(/^(\S|[A-Z][A-Za-z0-9]{1,23})$/));

const fields = {
  ...(mapValues<readonly string[], unknown>(CHOICES, (words) => v.picklist(words)) as {
    [Key in keyof Choices]: v.GenericSchema<Choices[Key]>;
  }),
  ...(mapValues(RANGES, ({ min, max }) => v.pipe(v.number(), v.minValue(min), v.maxValue(max))) as Record<
    keyof Ranges,
    v.GenericSchema<number>
  >),
  /** A language code, or `auto` for the browser's. */
  lang: v.pipe(v.string(), v.regex(/^(auto|[a-z]{2,3})$/)),
  /** The name of a system voice, `auto` for the best one, or `clips` for the bundled voice. */
  voice: v.pipe(v.string(), v.nonEmpty(), v.maxLength(200)),
  stepKey: KeyName,
  pickKey: KeyName,
  palette: v.pipe(
    v.array(v.picklist(COLOR_NAMES)),
    v.length(DEFAULT_PALETTE.length),
    v.check((colors) => new Set(colors).size === colors.length, 'Each number needs a color of its own'),
  ),
};

/** Settings are stored as changes from the defaults, so that a new setting needs no migration. */
export const SettingsChangesSchema = v.partial(v.object(fields));

export type SettingsChanges = v.InferOutput<typeof SettingsChangesSchema>;
export type Settings = Required<SettingsChanges>;

export const DEFAULT_SETTINGS: Settings = {
  ...(mapValues<readonly string[], unknown>(CHOICES, (words) => words[0]) as Choices),
  ...(mapValues(RANGES, (range) => range.usual) as Ranges),
  lang: 'auto',
  voice: 'auto',
  stepKey: 'Space',
  pickKey: 'Enter',
  palette: [...DEFAULT_PALETTE],
};

/** The query that names every setting that is not at its default. */
export function settingsToLink(settings: Settings): URLSearchParams {
  const changed = Object.entries(settings).filter(
    ([key, value]) => String(value) !== String(DEFAULT_SETTINGS[key as keyof Settings]),
  );
  return new URLSearchParams(changed.map(([key, value]) => [key, String(value)]));
}

/** The settings named in a link. A value that makes no sense is left out. */
export function settingsFromLink(query: URLSearchParams): SettingsChanges {
  const changes: Record<string, unknown> = {};
  for (const [key, schema] of Object.entries(fields)) {
    const text = query.get(key);
    if (!text) continue;
    const value = key in RANGES ? Number(text) : key === 'palette' ? text.split(',') : text;
    if (v.is(schema as v.GenericSchema, value)) changes[key] = value;
  }
  return changes;
}
