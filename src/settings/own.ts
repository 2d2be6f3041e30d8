import * as v from 'valibot';
import { CHOICES, DEFAULT_SETTINGS, SettingsChangesSchema, type Settings, type SettingsChanges } from './schema';
import { STARTING_POINT_NAMES, STARTING_POINTS, type StartingPoint } from './starting-points';

/** What a device or a client stores. A starting point never overwrites a value, so turning it off loses nothing. */
export const OwnSettingsSchema = v.object({
  ...SettingsChangesSchema.entries,
  /** Each starting point that is on, with the settings that have been chosen by hand since. It leaves those alone. */
  startingPoints: v.optional(v.record(v.string(), v.array(v.string()))),
});

export type OwnSettings = v.InferOutput<typeof OwnSettingsSchema>;

type Key = keyof Settings;
type Picker<Value> = (present: Value, offered: Value) => Value;

const unlessChosen =
  <Name extends Key>(key: Name): Picker<Settings[Name]> =>
  (present, offered) =>
    present === DEFAULT_SETTINGS[key] ? offered : present;

/** Which of two values gives more support. For any other setting, it is the starting point's. */
const MORE_SUPPORTIVE: { [Name in Key]?: Picker<Settings[Name]> } = {
  size: (present, offered) => (CHOICES.size.indexOf(present) > CHOICES.size.indexOf(offered) ? present : offered),
  cueDelay: (present, offered) => Math.min(present || Infinity, offered),
  maxTiles: Math.min,
  speechRate: Math.min,
  speechVolume: Math.min,
  scanTime: Math.max,
  lookTime: Math.max,
  holdTime: Math.max,
  repeatTime: Math.max,
  smoothing: Math.max,
  look: unlessChosen('look'),
  firstLevel: unlessChosen('firstLevel'),
  // Which face or color is seen best is the person's to say.
  face: unlessChosen('face'),
  brightPips: unlessChosen('brightPips'),
  highlight: unlessChosen('highlight'),
};

const keysOf = (name: StartingPoint): Key[] => Object.keys(STARTING_POINTS[name]) as Key[];

/** The values that someone's settings come to, with their starting points laid over them and over those `beneath`. */
export function inEffect(own: OwnSettings, beneath: Settings = DEFAULT_SETTINGS): SettingsChanges {
  const { startingPoints = {}, ...changes } = own;
  // A device that is plain for adults is no reason to be plain for a young child.
  const inherited: Settings = { ...beneath, look: DEFAULT_SETTINGS.look };
  function offer<Name extends Key>(key: Name, offered: Settings[Name]): void {
    const present = (changes[key] ?? inherited[key]) as Settings[Name];
    Object.assign(changes, { [key]: MORE_SUPPORTIVE[key]?.(present, offered) ?? offered });
  }
  for (const name of STARTING_POINT_NAMES) {
    const byHand = startingPoints[name];
    const point = STARTING_POINTS[name] as Settings;
    if (byHand) for (const key of keysOf(name)) if (!byHand.includes(key)) offer(key, point[key]);
  }
  return changes;
}

/** A link, and settings stored by version 1, hold a starting point's values without its name. They had no `firstLevel`. */
function isSpelledOut(own: OwnSettings, name: StartingPoint): boolean {
  return keysOf(name).every(
    (key) => key === 'firstLevel' || (own[key] ?? DEFAULT_SETTINGS[key]) === (STARTING_POINTS[name] as Settings)[key],
  );
}

export function isOn(own: OwnSettings, name: StartingPoint): boolean {
  return own.startingPoints?.[name] !== undefined || isSpelledOut(own, name);
}

export function without<Values extends object>(values: Values, keys: readonly string[]): Values {
  return Object.fromEntries(Object.entries(values).filter(([key]) => !keys.includes(key))) as Values;
}

function turnedOff(own: OwnSettings, name: StartingPoint): OwnSettings {
  if (own.startingPoints?.[name]) {
    const startingPoints = without(own.startingPoints, [name]);
    return Object.keys(startingPoints).length > 0 ? { ...own, startingPoints } : without(own, ['startingPoints']);
  }
  if (!isSpelledOut(own, name)) return own;
  const needed = STARTING_POINT_NAMES.filter((other) => other !== name && isSpelledOut(own, other)).flatMap(keysOf);
  return without(
    own,
    keysOf(name).filter((key) => !needed.includes(key)),
  );
}

/** A value that is chosen by hand holds, even against a starting point that is on, and stays when that is turned off. */
export function chosen(own: OwnSettings, changes: SettingsChanges): OwnSettings {
  if (!own.startingPoints) return { ...own, ...changes };
  const points = Object.entries(own.startingPoints).map(([name, byHand]): [string, string[]] => [
    name,
    [...new Set([...byHand, ...Object.keys(changes)])],
  ]);
  return { ...own, ...changes, startingPoints: Object.fromEntries(points) };
}

export type SettingsEdit =
  | { readonly kind: 'choose'; readonly changes: SettingsChanges }
  | { readonly kind: 'turn-on' | 'turn-off'; readonly name: StartingPoint }
  | { readonly kind: 'replace'; readonly settings: OwnSettings };

export function edited(own: OwnSettings, edit: SettingsEdit): OwnSettings {
  switch (edit.kind) {
    case 'choose':
      return chosen(own, edit.changes);
    case 'turn-on':
      return { ...own, startingPoints: { ...own.startingPoints, [edit.name]: [] } };
    case 'turn-off':
      return turnedOff(own, edit.name);
    case 'replace':
      return edit.settings;
  }
}
