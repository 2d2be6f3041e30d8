import type { Settings, SettingsChanges } from './schema';

/** Each sets several things at once. They are a place to start from, and say nothing about a person. */
export const STARTING_POINTS = {
  youngChild: { size: 'large', look: 'playful', speech: 'on', maxTiles: 6, cueDelay: 10, repeatTime: 0.5 },
  lowVision: { size: 'huge', theme: 'contrast', face: 'both', speech: 'on' },
  tremor: { size: 'large', holdTime: 0.2, repeatTime: 1, smoothing: 0.2 },
  oneSwitch: { input: 'one-switch', scanTime: 2, repeatTime: 0.5, maxTiles: 8 },
  calm: { motion: 'none', effects: 'off', celebrate: 'off', speechVolume: 60 },
  olderAdult: { size: 'large', look: 'plain', speechRate: 0.9, advance: 'tap' },
  cvi: {
    size: 'huge',
    theme: 'contrast',
    look: 'plain',
    brightPips: 'yellow',
    highlight: 'red',
    maxTiles: 3,
    lookTime: 8,
    celebrate: 'off',
    effects: 'off',
  },
} as const satisfies Record<string, SettingsChanges>;

export type StartingPoint = keyof typeof STARTING_POINTS;

export function holdsIn(settings: Settings, name: StartingPoint): boolean {
  return Object.entries(STARTING_POINTS[name]).every(([key, value]) => settings[key as keyof Settings] === value);
}

/** Takes back what a starting point set, except what another that is on also needs. */
export function withoutStartingPoint(
  changes: SettingsChanges,
  settings: Settings,
  name: StartingPoint,
): SettingsChanges {
  const others = (Object.keys(STARTING_POINTS) as StartingPoint[]).filter(
    (other) => other !== name && holdsIn(settings, other),
  );
  const stays = (key: string): boolean =>
    !(key in STARTING_POINTS[name]) || others.some((other) => key in STARTING_POINTS[other]);
  return Object.fromEntries(Object.entries(changes).filter(([key]) => stays(key)));
}
